#include "base/error.hpp"
#include "base/platform.hpp"
#include "commands.hpp"
#include "course/lessons.hpp"
#include "lab_commands/command_line.hpp"

namespace voxlab {
namespace {

void add_input(CLI::App* command, Source& input) {
    command
        ->add_option("INPUT", input.name,
                     "A volume file or folder, a data set's name or a scene file")
        ->required();
    command->add_option("--raw", input.options.raw, "It is bare voxels, such as 256x256x128,uint16")
        ->option_text("LAYOUT");
    command->add_option("--pick", input.options.pick, "Which of its series, time steps or channels")
        ->option_text("N");
}

void add_render(CLI::App& line) {
    const auto request = std::make_shared<RenderRequest>();
    CLI::App* command = line.add_subcommand("render", "Draw a picture, with no display");
    add_input(command, request->input);
    command->add_option("-o,--output", request->output, "A .png or .ppm file");
    command->add_option("--renderer", request->renderer, "By default, the fastest")
        ->transform(CLI::IsMember({"reference", "cpu", "gpu"}, CLI::ignore_case));
    command->add_option("--size", request->size, "Replace the scene's size")->option_text("WxH");
    command
        ->add_option("--set", request->assignments, "Replace a key of the scene; may be repeated")
        ->option_text("NAME=VALUE")
        ->allow_extra_args(false);
    command->add_option("--orbit", request->orbit, "One turn of the eye, as OUT_000.ext and on")
        ->option_text("N")
        ->check(CLI::Range(1, 100'000));
    command->add_option("--ray", request->ray, "Print one pixel's ray as CSV; 0,0 is the top left")
        ->option_text("X,Y");
    command->callback([request] { render(*request); });
}

void add_data_commands(CLI::App& line) {
    const auto input = std::make_shared<Source>();
    CLI::App* command = line.add_subcommand("info", "Describe a volume");
    add_input(command, *input);
    const CLI::Option* json = command->add_flag("--json")->description("For programs to read");
    command->callback([=] { print_info(*input, json->count() > 0); });

    command = line.add_subcommand("convert", "Save a volume in another format");
    add_input(command, *input);
    command->callback(
        [input, output = add_word(command, "OUT", ".nrrd, .mha, .nii, .nii.gz, .vtk or .dat")] {
            convert(*input, word(output));
        });

    CLI::App* data =
        line.add_subcommand("data", "List and fetch real scans")->require_subcommand(1);
    data->add_subcommand("list", "Show the catalogue")->callback(print_catalogue);
    command = data->add_subcommand("get", "Download one, and check it");
    command->callback(
        [name = add_word(command, "NAME", "From the catalogue")] { fetch_data_set(word(name)); });
}

/// All the `words` after the first are that program's own business, --help included.
[[noreturn]] void start(const Path& program, const std::string& command,
                        std::vector<std::string> words) {
    if (!std::filesystem::exists(program)) {
        fail("{} is not built; `./voxlab {}` builds it", program.filename().string(), command);
    }
    words.front() = program.string();
    hand_over_to(words);
}

void run_command(int argc, char** argv) {
    if (argc > 2 && std::string_view(argv[1]) == "run" && argv[2][0] != '-') {
        start(find_lesson(argv[2]).program(), fmt::format("run {}", argv[2]),
              {argv + 2, argv + argc});
    }
    if (argc > 1 && std::string_view(argv[1]) == "view") {
        start(program_path().parent_path() / "voxlab_view", "view", {argv + 1, argv + argc});
    }
    CLI::App line("voxlab, a course in volume rendering", "voxlab");
    line.add_subcommand("run", "Start a lesson: voxlab run LESSON [its arguments]")
        ->add_option("LESSON")
        ->required();
    line.add_subcommand("view", "Look at a volume, inspect its rays, or give a demo");
    line.add_subcommand("list", "Show the lessons, the labs and the data sets")
        ->callback(print_list);
    add_render(line);
    add_data_commands(line);
    add_lab_commands(line);
    line.add_subcommand("doctor", "Say what this machine's OpenGL can do, and what to fix")
        ->callback(print_diagnosis);
    carry_out(line, argc, argv);
}

}  // namespace
}  // namespace voxlab

int main(int argc, char** argv) {
    return voxlab::exit_status_of([&] { voxlab::run_command(argc, argv); });
}
