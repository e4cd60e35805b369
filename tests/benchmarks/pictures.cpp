// How long a picture takes, through the programs that users run.
#include "base/text.hpp"
#include "bench.hpp"
#include "course/lessons.hpp"
#include "cpu/cpu_renderer.hpp"
#include "scene_file/presets.hpp"

namespace voxlab {
namespace {

/// One more frame of a turntable, saving it included.
float frame_time(const Path& volume, const std::string& renderer, const std::string& settings) {
    const TemporaryFolder folder;
    const auto orbit = [&](int frames) {
        std::vector<std::string> words{
            "render",     volume,
            "--renderer", renderer,
            "--size",     renderer == "reference" ? "128x128" : "512x512",
            "--orbit",    std::to_string(frames),
            "-o",         folder / "a.ppm"};
        for (const std::string& setting : split(settings))
            words.insert(words.end(), {"--set", setting});
        // The better of two, as a large volume's start varies by more than a frame takes.
        const auto run = [&] { output_of("voxlab", words); };
        return std::min(time_of(run), time_of(run));
    };
    const int more = renderer == "reference" ? 4 : 12;
    return (orbit(1 + more) - orbit(1)) / more;
}

/// What a lesson or the viewer reports, given `--frames`.
float mean_frame_time(const std::string& program, const std::vector<std::string>& words) {
    const std::string output = output_of(program, words), mark = "mean frame time: ";
    return std::stof(output.substr(output.find(mark) + mark.size()));
}

/// Beyond the frame itself: what it costs to prepare for a transfer function that has changed.
float transfer_edit_time() {
    Scene scene = default_scene(head_of_size(glm::ivec3(256)), {8, 8});
    scene.transfer = load_preset("ct_bone", {}, *scene.volume);
    CpuRenderer cpu;
    cpu.render(scene);
    return time_of(
        [&] {
            for (auto& point : scene.transfer.points) point.value += 5;
            cpu.render(scene);
        },
        20);
}

}  // namespace

void time_renderers() {
    const Heads heads;
    const std::pair<const char*, const char*> scenes[] = {
        {"composite", "transfer=ct_glass lighting=off"},
        {"composite, lit", "transfer=ct_bone"},
        {"shadows", "transfer=ct_bone shadows=volume shadow_resolution=48"},
        {"pre-integration", "transfer=ct_bone preintegration=on"},
        {"isosurface", "mode=isosurface"},
        {"mip", "mode=mip"},
        {"average", "mode=average"},
        {"distance", "mode=distance"}};
    for (const std::string renderer : {"cpu", "gpu", "reference"}) {
        print_heading(renderer + (renderer == "reference" ? " at 128x128" : " at 512x512"),
                      {"small", "usual", "large"});
        for (const auto& [name, settings] : scenes) {
            std::vector<float> times;
            for (const Path& file : heads.files)
                times.push_back(frame_time(file, renderer, settings));
            print_row(name, times);
        }
    }
    print_heading("cpu at 256x256x256", {""});
    print_row("a changed transfer function", {transfer_edit_time()});
}

void time_lessons() {
    const Heads heads;
    print_heading("a lesson's frame", {"small drag", "usual drag", "large drag", "usual full"});
    for (const LessonFolder& lesson : all_lessons()) {
        // For a lesson that takes no volume, it is the picture that is small or large.
        const bool takes_volume =
            run_program({lesson.program(), heads.files[0], "--size=8x8", "--frames=1"}).status == 0;
        const std::string pictures[] = {"--size=146x110", "--size=800x600", "--size=2530x1897"};
        const auto mean = [&](int size, std::vector<std::string> words) {
            words.push_back(takes_volume ? heads.files[size].string() : pictures[size]);
            return mean_frame_time(lesson.name(), words);
        };
        const std::vector<std::string> drag{"--frames=10", "--drag"};
        print_row(lesson.name(),
                  {mean(0, drag), mean(1, drag), mean(2, drag), mean(1, {"--frames=1"})});
    }
}

void time_viewer() {
    const Heads heads;
    print_heading("the viewer's drag at 1280x720", {"small", "usual", "large"});
    for (const std::string& renderer : split("cpu gpu reference stacks slices splatting")) {
        std::vector<float> times;
        for (const Path& file : heads.files) {
            times.push_back(mean_frame_time(
                "voxlab_view", {file, "--size=1280x720", "--frames=20", "--drag",
                                "--set=transfer=ct_bone", "--set=renderer=" + renderer}));
        }
        print_row(renderer, times);
    }
}

}  // namespace voxlab
