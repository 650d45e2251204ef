#include "client/replay.hpp"

#include "base/text.hpp"
#include "screen/encoder.hpp"

#include <fmt/format.h>

#include <set>

namespace agd {
namespace {

constexpr std::size_t script_limit_in_megabytes = 16;

std::string replay_command(const Options& options) {
    std::string command =
        fmt::format("Recorded with: --mode {} --seed {}", options.mode, options.seed);
    for (const auto& [name, value] : options.mode_arguments) {
        if (name == bare_file_argument) {
            command += ' ' + value;
        } else if (name != replay_argument && name != headless_argument) {
            command += fmt::format(" --{}{}{}", name, value.empty() ? "" : " ", value);
        }
    }
    return command;
}

/// A slip such as "--script run.txt --screenshot run.txt" must not destroy an input file.
void refuse_to_overwrite_inputs(const Options& options) {
    std::vector<std::string> inputs{options.script, options.config_file};
    for (const auto& argument : options.mode_arguments) {
        inputs.push_back(argument.second);
    }
    for (const std::string& output : {options.record, options.trace, options.screenshot}) {
        for (const std::string& input : inputs) {
            std::error_code ignored;
            if (std::filesystem::is_regular_file(output, ignored) &&
                std::filesystem::equivalent(input, output, ignored)) {
                throw Error{fmt::format("{}: this run reads that file, so it cannot also write "
                                        "it; choose another name",
                                        output),
                            Fault::usage};
            }
        }
    }
}

/// Two outputs to one file would overwrite each other. A device such as /dev/null may be shared.
void refuse_to_share_an_output(const Options& options, const Sound& sound) {
    std::vector<std::string> outputs = options.no_sound ? TextList{} : sound.files();
    outputs.insert(outputs.end(), {options.record, options.trace, options.screenshot});
    std::set<std::filesystem::path> taken;
    for (const std::string& output : outputs) {
        std::error_code error;
        const auto file =
            std::filesystem::weakly_canonical(std::filesystem::absolute(output, error), error);
        if (!file.empty() && !std::filesystem::is_other(file, error) &&
            !taken.insert(file).second) {
            throw Error{fmt::format("{}: it cannot hold two outputs; choose another name", output),
                        Fault::usage};
        }
    }
}

} // namespace

Replay::Replay(Client& client, const Options& options)
    : client_(&client), screenshot_has_colors_(lower_case(options.screenshot).ends_with(".ans")) {
    refuse_to_overwrite_inputs(options);
    refuse_to_share_an_output(options, client.sound());
    if (!options.script.empty()) {
        script_.emplace(read_text_file(options.script, script_limit_in_megabytes), options.script,
                        client.engine().actions(), client.engine().is_driven_by_events());
    }
    if (!options.record.empty()) {
        recorder_.emplace(options.record, client.engine().actions(), replay_command(options));
    }
    if (!options.trace.empty()) {
        trace_.emplace(options.trace);
    }
    if (!options.screenshot.empty()) {
        screenshot_.emplace(options.screenshot);
    }
}

void Replay::handle(const KeyEvent& key, Clock::time_point now) {
    client_->handle(key, now, [&](ActionSet action) {
        if (client_->engine().is_driven_by_events()) {
            record(action);
            trace();
        }
    });
}

void Replay::tick(Holds live) {
    live = client_->engine().is_driven_by_events() ? Holds{} : live;
    const Holds holds = script_ ? script_->next() : live;
    record(holds);
    client_->tick(holds);
    trace();
}

void Replay::record(Holds step) {
    if (recorder_) {
        recorder_->add(step);
    }
}

void Replay::trace() {
    if (trace_) {
        trace_->write(client_->engine().describe() + '\n');
    }
}

void Replay::finish(Size size, float cell_shape, ColorDepth depth) {
    if (recorder_) {
        recorder_->flush();
    }
    if (screenshot_) {
        client_->allow_images(ImageRoute::none);
        Encoder encoder{depth};
        screenshot_->write(
            encoder.to_lines(client_->draw(size, cell_shape, depth), screenshot_has_colors_));
    }
}

} // namespace agd
