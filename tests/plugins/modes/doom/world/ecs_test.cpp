#include "harness/seeded.hpp"
#include "world/ecs.hpp"

#include <gtest/gtest.h>

#include <map>

namespace doom {
namespace {

using Store = Registry<int, char>;

Entity create(Store& store, int value) {
    const Entity entity = store.create();
    store.add(entity, value);
    return entity;
}

std::vector<int> values_in(const Store& store) {
    std::vector<int> values;
    store.each<int>([&](Entity, int value) { values.push_back(value); });
    return values;
}

TEST(Entities, TheDefaultIdIsNoEntity) {
    Store store;
    const Entity first = create(store, 1);
    EXPECT_TRUE(first);
    EXPECT_FALSE(Entity{});
    EXPECT_FALSE(store.alive({}));
    EXPECT_EQ(store.find<int>({}), nullptr);
}

TEST(Entities, AMadeUpHandleIsNoEntity) {
    Store store;
    create(store, 1);
    for (const std::uint64_t handle :
         {UINT64_MAX, UINT64_MAX << 32U | 7U, std::uint64_t{1} << 32U | most_entities}) {
        EXPECT_EQ(store.find<int>(Entity::from_handle(handle)), nullptr) << handle;
    }
}

TEST(Entities, AnOldIdDoesNotReachTheOneThatTookItsSlot) {
    Store store;
    const Entity old = create(store, 1);
    store.add(old, 'x');
    store.destroy(old);
    store.sweep();
    const Entity heir = create(store, 2);
    ASSERT_EQ(heir.index, old.index);

    store.destroy(old);
    EXPECT_FALSE(store.alive(old));
    EXPECT_TRUE(store.alive(heir));
    EXPECT_EQ(store.find<int>(old), nullptr);
    EXPECT_EQ(store.find<char>(heir), nullptr);
    EXPECT_EQ(Entity::from_handle(heir.handle()), heir);
}

TEST(Entities, TheDestroyedCanBeReadUntilTheSweep) {
    Store store;
    const Entity entity = create(store, 7);
    store.destroy(entity);
    EXPECT_FALSE(store.alive(entity));
    EXPECT_TRUE(values_in(store).empty());
    EXPECT_NE(store.create().index, entity.index);
    EXPECT_EQ(store.get<int>(entity), 7);
    store.sweep();
    EXPECT_THROW(store.get<int>(entity), std::logic_error);
}

TEST(Entities, DestroyingTwiceFreesOneSlot) {
    Store store;
    const Entity entity = store.create();
    store.destroy(entity);
    store.destroy(entity);
    store.sweep();
    const Entity first = store.create();
    EXPECT_NE(store.create().index, first.index);
}

TEST(Entities, AddingAgainReplacesTheComponent) {
    Store store;
    store.add(create(store, 1), 2);
    EXPECT_EQ(values_in(store), std::vector{2});
}

TEST(Entities, AReferenceOutlivesAnyNumberOfCreations) {
    Store store;
    const Entity first = create(store, 1);
    const int* place = store.find<int>(first);
    for (int i = 0; i < 5000; ++i) {
        create(store, i);
    }
    EXPECT_EQ(store.find<int>(first), place);
}

TEST(Entities, AVisitGoesInOrderAndSkipsWhatItCreatesOrDestroys) {
    Store store;
    create(store, 3);
    const Entity doomed = create(store, 1);
    create(store, 2);
    std::vector<int> visited;
    store.each<int>([&](Entity, int value) {
        visited.push_back(value);
        store.destroy(doomed);
        create(store, value * 10);
    });
    EXPECT_EQ(visited, (std::vector{3, 2}));
    EXPECT_EQ(values_in(store), (std::vector{3, 2, 30, 20}));
}

TEST(Entities, EachKeepsItsOwnComponentsThroughChurn) {
    auto random = harness::seeded(1);
    Store store;
    std::map<int, Entity> living;
    for (int value = 0; value < 2000; ++value) {
        living[value] = create(store, value);
        if (const auto victim = living.lower_bound(static_cast<int>(random() % 2000));
            victim != living.end()) {
            store.destroy(victim->second);
            living.erase(victim);
        }
        if (random() % 8 == 0) {
            store.sweep();
        }
    }
    EXPECT_EQ(values_in(store).size(), living.size());
    for (const auto& [value, entity] : living) {
        ASSERT_EQ(store.get<int>(entity), value);
    }
}

} // namespace
} // namespace doom
