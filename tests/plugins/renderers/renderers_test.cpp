// What each stock renderer promises, whatever its look is tuned to.

#include "easel.hpp"
#include "harness/snapshot.hpp"

#include <gtest/gtest.h>

namespace harness {
namespace {

using Cells = std::vector<std::tuple<std::uint32_t, agd_color, agd_color>>;

constexpr std::array stock_renderers{"ascii", "block", "gritty", "pixel", "red_mist"};

constexpr std::string_view cracks = "/\\YX";
constexpr agd_cell untouched{0, 0xDEADBEEF, 0xDEADBEEF};

/// A room in which nothing moves, and one instance of a renderer to look at it with.
class Studio {
public:
    explicit Studio(const std::string& id)
        : functions_(game.plugin_host().plugin(id).functions<agd_renderer>()),
          instance_(functions_.create != nullptr ? functions_.create(game.plugin_host().host(id))
                                                 : nullptr,
                    functions_.destroy) {}

    Cells render(agd::Size size = agd::reference_screen) {
        const Snapshot shot{
            game,
            size,
            {static_cast<int>(functions_.samples_x), static_cast<int>(functions_.samples_y)}};
        const agd::Size view = shot.view_size();
        std::vector<agd_cell> cells(view.area() + 1, untouched);
        const agd_grid grid{cells.data(), view.columns, view.rows};
        functions_.render(instance_.get(), &shot.planes(), &grid);
        EXPECT_EQ(cells.back().foreground, untouched.foreground) << "it wrote past the end";
        cells.pop_back();

        Cells result;
        for (const agd_cell& cell : cells) {
            result.emplace_back(cell.glyph, cell.foreground, cell.background);
        }
        return result;
    }

    /// A picture of one cell, which is all one surface.
    agd_cell render_one_cell(int surface) {
        agd::PlaneBuffer buffer;
        const agd_planes& planes = buffer.prepare({1, 1}, static_cast<int>(functions_.samples_x),
                                                  static_cast<int>(functions_.samples_y), 2);
        std::fill_n(planes.color, planes.width * planes.height, 0x806040);
        std::fill_n(planes.surface, planes.width * planes.height, surface);
        agd_cell cell = untouched;
        const agd_grid grid{&cell, 1, 1};
        functions_.render(instance_.get(), &planes, &grid);
        return cell;
    }

    /// The last column of a picture that is a row each of sky, floor and wall.
    Cells render_stripes(int columns) {
        constexpr int rows = 3;
        agd::PlaneBuffer buffer;
        const agd_planes& planes =
            buffer.prepare({columns, rows}, static_cast<int>(functions_.samples_x),
                           static_cast<int>(functions_.samples_y), 2);
        for (int at = 0; at < planes.width * planes.height; ++at) {
            const int y = at / planes.width;
            planes.color[at] = 0x203040 + 0x181008 * y;
            planes.depth[at] = 100;
            planes.light[at] = 200;
            planes.surface[at] = std::array{AGD_SURFACE_SKY, AGD_SURFACE_FLOOR,
                                            AGD_SURFACE_BRICK}[y * rows / planes.height];
        }
        std::vector<agd_cell> cells(static_cast<std::size_t>(columns) * rows, untouched);
        const agd_grid grid{cells.data(), columns, rows};
        functions_.render(instance_.get(), &planes, &grid);

        Cells last_column;
        for (int row = 1; row <= rows; ++row) {
            const agd_cell& cell = cells[row * columns - 1];
            last_column.emplace_back(cell.glyph, cell.foreground, cell.background);
        }
        return last_column;
    }

    Playground game{".......#\n....#...\n@.......D\n........\n..#....."};

private:
    const agd_renderer& functions_;
    std::unique_ptr<void, void (*)(void*)> instance_;
};

double share_changed(const Cells& before, const Cells& after) {
    double changed = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        changed += before[i] != after.at(i) ? 1 : 0;
    }
    return changed / static_cast<double>(before.size());
}

double share_changed_by(const std::string& id, const std::string& script) {
    Studio studio{id};
    const Cells before = studio.render();
    studio.game.play(script);
    return share_changed(before, studio.render());
}

std::size_t count_of(const std::string& id, std::u32string_view glyphs) {
    return std::ranges::count_if(Studio{id}.render(), [&](const auto& cell) {
        return glyphs.find(std::get<0>(cell)) != std::u32string_view::npos;
    });
}

class Renderer : public testing::TestWithParam<const char*> {};

TEST_P(Renderer, FillsEveryCellAtAnySizeEitherWayUp) {
    Studio studio{GetParam()};
    const auto glyph_width = studio.game.plugin_host().host()->glyph_width;
    for (const agd::Size size : {agd::Size{61, 21}, {237, 20}, {60, 99}, {101, 41}}) {
        for (const auto& [glyph, foreground, background] : studio.render(size)) {
            ASSERT_EQ(glyph_width(glyph), 1U) << size.columns << 'x' << size.rows;
            ASSERT_LE(std::max(foreground, background), 0xFFFFFFU);
        }
        studio.game.play("1 gravity|1");
    }
}

TEST_P(Renderer, DrawsAlikeWhetherOrNotTheWidthIsWholeVectors) {
    Studio studio{GetParam()};
    const Cells whole = studio.render_stripes(16);
    for (const int columns : {1, 7, 9, 23}) {
        EXPECT_EQ(studio.render_stripes(columns), whole) << columns;
    }
}

TEST_P(Renderer, FillsAGridOfOneCellWhateverItShowsEvenAtNoDistance) {
    Studio studio{GetParam()};
    for (int surface = 0; surface <= UINT8_MAX; ++surface) {
        const agd_cell cell = studio.render_one_cell(surface);
        ASSERT_EQ(studio.game.plugin_host().host()->glyph_width(cell.glyph), 1U) << surface;
        ASSERT_LE(std::max(cell.foreground, cell.background), 0xFFFFFFU) << surface;
    }
}

TEST_P(Renderer, TakesAnUnknownSurfaceForBrickOrAProp) {
    Easel easel{GetParam()};
    const auto picture_of = [&](int back, int front) {
        Cells cells;
        for (const agd_cell& cell : easel.cells([&](double x, double y) {
                 if (x > 11.5 && x < 14) {
                     return Sample{AGD_SURFACE_ITEM, 0x2060E0, 50};
                 }
                 return x + y > 9 && x < 16.5 ? Sample{front, 0x60A040, 60}
                                              : Sample{back, 0x806040, 100};
             })) {
            cells.emplace_back(cell.glyph, cell.foreground, cell.background);
        }
        return cells;
    };
    const Cells known = picture_of(AGD_SURFACE_BRICK, AGD_SURFACE_PROP);
    EXPECT_EQ(share_changed(known, picture_of(AGD_SURFACE_PROP - 1, AGD_SURFACE_PROP)), 0);
    EXPECT_EQ(share_changed(known, picture_of(AGD_SURFACE_BRICK, UINT8_MAX)), 0);
}

TEST_P(Renderer, IsNotDisturbedByASecondInstance) {
    Studio studio{GetParam()};
    const Cells alone = studio.render();
    Studio{GetParam()}.render({61, 21});
    EXPECT_EQ(share_changed(alone, studio.render()), 0);
}

TEST_P(Renderer, FollowsTheCamera) {
    EXPECT_GT(share_changed_by(GetParam(), "10 turn_left"), 0.3);
}

TEST_P(Renderer, DrawsTheSameMomentTheSameWay) {
    Studio studio{GetParam()};
    const Cells first = studio.render();
    studio.render({61, 21});
    EXPECT_EQ(share_changed(first, studio.render()), 0);
}

TEST_P(Renderer, ShowsABreakableWallAsCrackedAtAnyDistanceAndInTheDark) {
    Easel easel{GetParam()};
    for (const float depth : {30.0F, 300.0F, 900.0F, 4000.0F}) {
        for (const agd_color color : {0x080808U, 0x806040U, 0xF0F0F0U}) {
            SCOPED_TRACE(testing::Message{} << depth << " units, colour " << std::hex << color);
            EXPECT_EQ(count_in(easel.text(wall(AGD_SURFACE_BRICK, color, depth)), cracks), 0);
            const Scene cracked = wall(AGD_SURFACE_CRACKED, color, depth);
            EXPECT_GT(count_in(easel.text(cracked), cracks), Easel::size.area() / 8);
            for (const agd_cell& cell : easel.cells(cracked)) {
                ASSERT_TRUE(cell.glyph == ' ' ||
                            std::abs(agd::luma(cell.foreground) - agd::luma(cell.background)) > 45);
            }
        }
    }
}

TEST_P(Renderer, CracksAFarWallThatIsSmallerThanACell) {
    const std::string text = Easel{GetParam()}.text([](double x, double y) {
        const bool weak = x > 5 && x < 5.5 && y > 5 && y < 6;
        return Sample{weak ? AGD_SURFACE_CRACKED : AGD_SURFACE_BRICK, 0x504030, 2000};
    });
    EXPECT_EQ(count_in(text, cracks), 1) << text;
}

TEST_P(Renderer, FollowsTheCracksInANearWallsOwnPicture) {
    const auto cells = Easel{GetParam()}.cells([](double x, double y) {
        return Sample{AGD_SURFACE_CRACKED, std::abs(x - y) < 0.3 ? 0x100C08U : 0x806040U, 60};
    });
    for (int i = 0; i < Easel::size.rows; ++i) {
        EXPECT_NE(cells[i * Easel::size.columns + i].glyph, U' ') << i;
    }
}

TEST_P(Renderer, DrawsNoCracksOverAMonster) {
    const std::string text = Easel{GetParam()}.text([](double x, double /*y*/) {
        return Sample{x < 0.5 ? AGD_SURFACE_CRACKED : AGD_SURFACE_MONSTER, 0x806040, 2000};
    });
    EXPECT_EQ(count_in(text, cracks), 0);
}

INSTANTIATE_TEST_SUITE_P(Stock, Renderer, testing::ValuesIn(stock_renderers),
                         [](const auto& test) { return std::string{test.param}; });

TEST(Renderers, EachHasALookOfItsOwn) {
    std::vector<Cells> looks;
    for (const char* id : stock_renderers) {
        const Cells look = Studio{id}.render();
        for (const Cells& other : looks) {
            EXPECT_GT(share_changed(look, other), 0.3) << id;
        }
        looks.push_back(look);
    }
}

TEST(Renderers, AllButTheMistAreStillWhenNothingMoves) {
    for (const char* id : {"ascii", "block", "gritty", "pixel"}) {
        EXPECT_EQ(share_changed_by(id, "20"), 0) << id;
    }
}

TEST(Renderers, RedMistDriftsWhenNothingMoves) {
    EXPECT_GT(share_changed_by("red_mist", "20"), 0.05);
}

TEST(Renderers, EachUsesTheCharactersThatItIsKnownBy) {
    EXPECT_GT(count_of("block", U"█▓▒░"), 500U);
    EXPECT_EQ(count_of("block", U"I[]#,~"), 0U);
    EXPECT_GT(count_of("gritty", U"I[]#"), 20U);
    EXPECT_GT(count_of("red_mist", U".,~"), 100U);
}

} // namespace
} // namespace harness
