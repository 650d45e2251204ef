#include "systems/particles.hpp"

#include "physics/trace.hpp"

namespace doom {
namespace {

constexpr double bounce = 0.35;           // the share of speed that is left after a hit
constexpr double least_bounce_speed = 30; // units a second
constexpr double clearance = 0.5;

void move(const World& world, Particle& particle, Gravity gravity) {
    if (particle.glows) {
        particle.position = particle.position + particle.velocity * tick_seconds;
        return;
    }
    const Vec3 velocity = coast(particle.velocity, false, gravity, world.rules.tuning.movement);
    const Vec3 heading = unit(velocity);
    const double stride = length(velocity) * tick_seconds;
    const auto hit = trace_walls(world.map, particle.position, heading, stride + clearance);
    particle.position =
        particle.position + heading * (hit ? std::max(hit->distance - clearance, 0.0) : stride);
    particle.velocity = velocity;
    if (hit) {
        // A floor or a ceiling reflects the particle. A wall just reverses its horizontal velocity.
        const Vec3 rebound =
            hit->level ? Vec3{velocity.xy(), -velocity.z} : Vec3{velocity.xy() * -1, velocity.z};
        particle.velocity = length(velocity) > least_bounce_speed ? rebound * bounce : Vec3{};
    }
}

} // namespace

void add_particle(World& world, const Particle& particle) {
    if (world.particles.size() >= most_particles) {
        world.particles.pop_front();
    }
    world.particles.push_back(particle);
}

void spray(World& world, Vec3 from, const Spray& spray) {
    Rng& rng = world.rng;
    for (int i = 0; i < spray.count; ++i) {
        const Vec3 heading{rng.stray(), rng.stray(), rng.stray()};
        const Vec3 velocity = unit(heading) * (spray.speed * rng.between(3, 10) / 10);
        add_particle(world, {from, velocity, spray.color, spray.size,
                             rng.between(spray.ticks / 2, spray.ticks) + 1, spray.glows});
    }
}

void move_particles(World& world) {
    for (Particle& particle : world.particles) {
        move(world, particle, world.gravity_at(particle.position));
        --particle.ticks_left;
    }
    std::erase_if(world.particles,
                  [](const Particle& particle) { return particle.ticks_left <= 0; });
}

} // namespace doom
