#include "ui/inventory_view.hpp"

#include "rules/inventory.hpp"
#include "ui/looks.hpp"

namespace colosseum {

InventoryView::InventoryView(GameContext& context, std::function<void(std::size_t)> use_in_battle)
    : context_(context), use_in_battle_(std::move(use_in_battle)) {
    // In a fight only consumables can be used, so the cursor starts on the first one.
    const std::vector<Item>& bag = context.run().bag;
    const auto first = std::ranges::find(bag, Slot::consumable, &Item::slot);
    if (context.run().phase == Phase::battle && first != bag.end()) {
        place_ = gear_slots + static_cast<int>(first - bag.begin());
    }
}

int InventoryView::rows() const {
    const Run& run = context_.run();
    return gear_slots + static_cast<int>(run.bag.size() + run.skills.size() + run.relics.size());
}

const Talent* InventoryView::talent_at(int row) const {
    const Run& run = context_.run();
    const auto index = row - gear_slots - std::ssize(run.bag);
    if (index < 0) {
        return nullptr;
    }
    return index < std::ssize(run.skills) ? run.skills[index]
                                          : run.relics.at(index - run.skills.size());
}

std::optional<Item> InventoryView::item_at(int row) const {
    if (talent_at(row) != nullptr) {
        return {};
    }
    return row < gear_slots ? context_.run().worn[every<Slot>.at(row)]
                            : context_.run().bag.at(row - gear_slots);
}

void InventoryView::press(Key key) {
    place_ = stepped(place(), rows(), key, Key::up, Key::down);
    const std::optional<Item> item = item_at(place_);
    const bool was_warned = std::exchange(about_to_discard_, false);
    if (item && key == Key::confirm) {
        use(*item);
    } else if (item && key == Key::discard && place_ >= gear_slots) {
        about_to_discard_ = !was_warned;
        context_.toast(context_.say(was_warned ? "toast.discarded" : "toast.discard_again",
                                    context_.say.name(*item)));
        if (was_warned) {
            take_from_bag(context_.run(), place_ - gear_slots);
            context_.save_run();
        }
    }
}

void InventoryView::use(const Item& item) {
    Run& run = context_.run();
    const int in_bag = place_ - gear_slots;
    const bool consumable = item.slot() == Slot::consumable;
    if (consumable && run.phase == Phase::battle) {
        if (would_be_wasted(context_.tuning(), run, *item.kind)) {
            context_.toast(context_.say.of("refusal", Refusal::unhurt));
        } else {
            use_in_battle_(in_bag);
        }
        return;
    }
    const Answer refusal = in_bag < 0
                               ? take_off(context_.tuning(), run, item.slot())
                               : (consumable ? consume : wear)(context_.tuning(), run, in_bag);
    const char* done = in_bag < 0 ? "toast.stowed" : (consumable ? "toast.used" : "toast.worn");
    context_.toast(refusal ? context_.say.of("refusal", *refusal)
                           : context_.say(done, context_.say.name(item)));
    context_.save_run();
}

std::string InventoryView::hint() const {
    const std::optional<Item> item = item_at(place());
    if (place() < gear_slots || !item) {
        return context_.say(item ? "hint.worn" : "hint.bestiary");
    }
    return context_.say(item->slot() == Slot::consumable ? "hint.consumable" : "hint.gear");
}

void InventoryView::draw(const Page& page) const {
    const Rect area = inset(page.area, 0, std::max(page.area.height - 26, 0) / 2);
    const int half = area.width / 2;
    draw_list(page.canvas, draw_box(page.canvas, {area.x, area.y, half, area.height}, theme::rule,
                                    theme::panel));
    constexpr int sheet_rows = small_figure_height / 2 + 1;
    draw_sheet(page.part({area.x + half, area.y, area.width - half, sheet_rows}));
    Column column{page.canvas, draw_box(page.canvas,
                                        {area.x + half, area.y + sheet_rows, area.width - half,
                                         area.height - sheet_rows},
                                        theme::rule)};
    if (const std::optional<Item> item = item_at(place())) {
        describe_item(context_, column, *item, place() < gear_slots);
    } else if (const Talent* talent = talent_at(place())) {
        describe_talent(context_, column, *talent);
    }
}

void InventoryView::draw_list(support::Canvas& canvas, const Rect& area) const {
    constexpr int heading_rows = 5;
    const Localization& say = context_.say;
    const int talents_from = gear_slots + static_cast<int>(context_.run().bag.size());
    const int first = first_in_view(place(), rows(), area.height - heading_rows);
    Column column{canvas, inset(area, -1, 0)};
    for (int row = first; row <= rows(); ++row) {
        const auto heading = [&](int above, const std::string& text) {
            if (row == above) {
                if (row > first) {
                    column.skip();
                }
                column.write(text, theme::gold);
            }
        };
        heading(0, say("inventory.worn"));
        heading(gear_slots,
                say("inventory.bag", context_.run().bag.size(), context_.tuning().bag_size));
        heading(row < rows() ? talents_from : -1, say("inventory.talents"));
        if (row < talents_from) {
            const std::optional<Item> item = item_at(row);
            draw_row(canvas, column.next(), row == place(), item ? say.name(*item) : "-",
                     item ? theme::rarity[item->rarity()] : theme::faint,
                     say.of("slot", item ? item->slot() : every<Slot>.at(row)), theme::faint);
        } else if (row < rows()) {
            const Talent& talent = *talent_at(row);
            draw_row(canvas, column.next(), row == place(), say.name(talent.name),
                     talent.is_skill() ? theme::favor : theme::gold,
                     say(talent.is_skill() ? "slot.skill" : "slot.relic"), theme::faint);
        }
    }
}

void InventoryView::draw_sheet(const Page& page) const {
    constexpr int portrait_width = 22;
    const Run& run = context_.run();
    const Rect& area = page.area;
    Pixmap portrait{portrait_width, 2 * area.height, theme::panel};
    context_.figures.draw(portrait, outfit_of(run), Pose::ready,
                          {portrait_width / 2 - 2, portrait.height() - 2, false, false});
    portrait.show(page.canvas, area.x, area.y, page.ascii);

    Column column{page.canvas,
                  {area.x + portrait_width, area.y + 1,
                   std::min(area.width - portrait_width - 1, 24), area.height - 1}};
    column.write(context_.say.name(run.hero->name), theme::gold);
    column.skip();
    const Stats stats = stats_of(context_.tuning(), run);
    for (const Stat stat : every<Stat>) {
        column.write_pair(context_.say.of("stat", stat),
                          stat == Stat::health ? fmt::format("{}/{}", run.health, stats[stat])
                                               : std::to_string(stats[stat]));
    }
    column.skip();
    column.write_pair(context_.say("inventory.fights"), std::to_string(run.fights_won));
}

} // namespace colosseum
