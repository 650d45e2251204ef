// A small entity-component store: generational ids, sparse sets and deferred destruction.
//
// A reference to a component stays valid until the next `sweep`, whatever is created meanwhile.
// Iteration order depends only on the order of the calls made, so a game replays exactly.
#pragma once

#include "world/paged_array.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <tuple>
#include <vector>

namespace doom {

/// Four times what a map's things and all that they may spawn come to.
inline constexpr std::uint32_t most_entities = 1U << 18U;

/// The default value is no entity. An id is never given out twice.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    explicit operator bool() const { return generation != 0; }
    bool operator==(const Entity&) const = default;

    [[nodiscard]] std::uint64_t handle() const { return std::uint64_t{generation} << 32U | index; }

    /// Gives no entity for a number that no entity can have. Plugins and saves supply these.
    static Entity from_handle(std::uint64_t handle) {
        const Entity entity{static_cast<std::uint32_t>(handle),
                            static_cast<std::uint32_t>(handle >> 32U)};
        return entity.index < most_entities && entity.generation != UINT32_MAX ? entity : Entity{};
    }
};

/// Components lie at their entities' indices, so that finding one reads a single cache line.
template <class Component>
struct Pool {
    static constexpr std::uint32_t vacant = UINT32_MAX;

    struct Cell {
        std::uint32_t generation = vacant; ///< of the entity that has it
        std::uint32_t place = 0;           ///< in `owners`
        Component value = {};
    };

    std::vector<Entity> owners; ///< in the order of iteration
    PagedArray<Cell, most_entities> cells;

    [[nodiscard, gnu::always_inline]] const Component* find(Entity entity) const {
        const Cell& cell = cells[entity.index];
        return cell.generation == entity.generation ? &cell.value : nullptr;
    }

    void remove(Entity entity) {
        if (find(entity) == nullptr) {
            return;
        }
        const std::uint32_t place = cells[entity.index].place;
        cells[owners.back().index].place = place;
        owners[place] = owners.back();
        owners.pop_back();
        cells[entity.index] = {};
    }
};

/// Which ids are in use, and which come next. With the components, it is all that a save needs.
struct IdTable {
    std::vector<std::uint32_t> generations; ///< by index
    std::vector<std::uint32_t> free;        ///< indices; the last is used first

    /// Whether the table is consistent. One read from a damaged save may not be.
    [[nodiscard]] bool is_valid() const {
        std::vector<std::uint32_t> sorted = free;
        std::ranges::sort(sorted);
        return generations.size() <= most_entities && std::ranges::count(generations, 0U) == 0 &&
               std::ranges::count(generations, UINT32_MAX) == 0 &&
               std::ranges::adjacent_find(sorted) == sorted.end() &&
               (sorted.empty() || sorted.back() < generations.size());
    }
};

template <class... Components>
class Registry {
public:
    Registry() = default;

    /// Restores the entities of a valid table (see `is_valid`), without their components.
    explicit Registry(const IdTable& id_table) : free_(id_table.free) {
        for (const std::uint32_t generation : id_table.generations) {
            slots_.push_back({generation, true});
        }
        for (const std::uint32_t index : free_) {
            slots_.at(index).alive = false;
        }
    }

    /// Call after a `sweep`.
    [[nodiscard]] IdTable id_table() const {
        IdTable id_table{{}, free_};
        for (const Slot& slot : slots_) {
            id_table.generations.push_back(slot.generation);
        }
        return id_table;
    }

    /// Those that have been destroyed count until the next `sweep`.
    [[nodiscard]] std::size_t count() const { return slots_.size() - free_.size(); }

    /// One more than the highest index so far.
    [[nodiscard]] std::size_t capacity() const { return slots_.size(); }

    [[nodiscard]] std::vector<Entity> living() const {
        std::vector<Entity> entities;
        for (std::uint32_t index = 0; index < slots_.size(); ++index) {
            if (slots_[index].alive) {
                entities.push_back({index, slots_[index].generation});
            }
        }
        return entities;
    }

    Entity create() {
        if (count() == most_entities) {
            throw std::length_error{"the level has too many entities"};
        }
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.emplace_back();
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        slots_[index].alive = true;
        return {index, ++slots_[index].generation};
    }

    /// The entity is dead at once, but its components can be read until the next `sweep`.
    void destroy(Entity entity) {
        if (alive(entity)) {
            slots_[entity.index].alive = false;
            doomed_.push_back(entity);
        }
    }

    void sweep() {
        for (const Entity entity : doomed_) {
            (pool<Components>().remove(entity), ...);
            free_.push_back(entity.index);
        }
        doomed_.clear();
    }

    [[nodiscard]] bool alive(Entity entity) const {
        return entity.index < slots_.size() && slots_[entity.index].alive &&
               slots_[entity.index].generation == entity.generation;
    }

    /// If the entity already has such a component, it is replaced.
    template <class Component>
    Component& add(Entity entity, Component value) {
        Pool<Component>& all = pool<Component>();
        if (all.find(entity) == nullptr) {
            all.cells.make(entity.index) = {entity.generation,
                                            static_cast<std::uint32_t>(all.owners.size())};
            all.owners.push_back(entity);
        }
        return all.cells[entity.index].value = std::move(value);
    }

    template <class Component>
    [[nodiscard, gnu::always_inline]] const Component* find(Entity entity) const {
        return std::get<Pool<Component>>(pools_).find(entity);
    }

    template <class Component>
    [[gnu::always_inline]] Component* find(Entity entity) {
        return const_cast<Component*>(pool<Component>().find(entity));
    }

    template <class Component>
    [[nodiscard, gnu::always_inline]] const Component& get(Entity entity) const {
        return required(find<Component>(entity));
    }

    template <class Component>
    [[gnu::always_inline]] Component& get(Entity entity) {
        return required(find<Component>(entity));
    }

    template <class Component>
    [[nodiscard]] bool has_any() const {
        return !std::get<Pool<Component>>(pools_).owners.empty();
    }

    /// Asks the processor to start loading these components. In a crowd a tick is mostly spent
    /// waiting for memory, and loads that start together are waited for once.
    template <class... Wanted>
    [[gnu::always_inline]] void prefetch([[maybe_unused]] Entity entity) const {
        (__builtin_prefetch(&std::get<Pool<Wanted>>(pools_).cells[entity.index]), ...);
    }

    /// Calls `visit(entity, component)` for each live entity that has the component, except those
    /// that `visit` creates. `Also` names components to prefetch, which pays where the entities are
    /// short-lived, and so lie scattered.
    template <class Component, class... Also, class Visit>
    void each(Visit visit) {
        visit_all<Also...>(pool<Component>(), visit);
    }

    template <class Component, class... Also, class Visit>
    void each(Visit visit) const {
        visit_all<Also...>(std::get<Pool<Component>>(pools_), visit);
    }

private:
    struct Slot {
        std::uint32_t generation = 0;
        bool alive = false;
    };

    template <class Component>
    Pool<Component>& pool() {
        return std::get<Pool<Component>>(pools_);
    }

    [[noreturn, gnu::noinline]] static void fail() {
        throw std::logic_error{"an entity lacks a component that its role requires"};
    }

    template <class Component>
    static Component& required(Component* component) {
        if (component == nullptr) {
            fail();
        }
        return *component;
    }

    template <class... Wanted>
    void visit_all(auto& all, auto& visit) const {
        constexpr std::size_t lead = 8; // entities, by which the prefetch runs ahead
        for (std::size_t i = 0, count = all.owners.size(); i < count; ++i) {
            if (sizeof...(Wanted) > 0 && i + lead < count) {
                prefetch<Wanted...>(all.owners[i + lead]);
            }
            if (const Entity owner = all.owners[i]; slots_[owner.index].alive) {
                visit(owner, all.cells[owner.index].value);
            }
        }
    }

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
    std::vector<Entity> doomed_;
    std::tuple<Pool<Components>...> pools_;
};

} // namespace doom
