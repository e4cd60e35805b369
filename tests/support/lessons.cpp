#include "support/lessons.hpp"

#include "base/text.hpp"
#include "course/lessons.hpp"
#include "course/listings.hpp"
#include "image/image_file.hpp"
#include "rays/reference.hpp"

namespace voxlab {
namespace {

Arguments in_plain_environment(const LessonFolder& lesson, const Arguments& command) {
    const char* version = lesson.name() < "09" ? "2.1" : "3.3";
    Arguments whole{"env", std::string("MESA_GL_VERSION_OVERRIDE=") + version};
#ifdef VOXLAB_HAS_EGL
    whole.emplace_back("DISPLAY=");
#endif
    whole.insert(whole.end(), command.begin(), command.end());
    return whole;
}

Image picture_from(const Arguments& command, const Path& file) {
    const ProgramResult result = run_program(command);
    INFO(join(command, " ") << "\n" << result.errors);
    REQUIRE(result.status == 0);
    return load_png(file);
}

void check_links(const LessonFolder& lesson, const std::string& chapter) {
    std::string text;  // Without the listings, where a lambda would look like a link.
    bool in_listing = false;
    for (const std::string& line : lines_of(chapter)) {
        if (line.starts_with("```")) in_listing = !in_listing;
        if (!in_listing) text += line + "\n";
    }
    for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
        const std::string target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
        // A student's copy has only the labs that have been handed out so far.
        const bool is_handout = !std::filesystem::exists(course_folder() / "solutions");
        if (is_handout && target.starts_with("../../exercises/")) continue;
        INFO("the link to " << target);
        CHECK((target.starts_with("http") || std::filesystem::exists(lesson.path / target)));
    }
}

}  // namespace

Arguments lesson_command(const std::string& lesson, const Arguments& arguments) {
    const LessonFolder folder = find_lesson(lesson);
    Arguments command{folder.program().string()};
    for (const std::string& argument : arguments) {
        const bool is_setting =
            argument.find('=') != std::string::npos && !Path(argument).is_absolute();
        if (is_setting && command.back() != "--set") command.emplace_back("--set");
        command.push_back(argument);
    }
    return in_plain_environment(folder, command);
}

Arguments voxlab_command(const Arguments& arguments) {
    Arguments command{"env", (program_path().parent_path() / "voxlab").string()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

Image lesson_picture(const std::string& lesson, Arguments arguments) {
    const TemporaryFolder folder;
    arguments.insert(arguments.end(), {"--screenshot", (folder / "picture.png").string()});
    return picture_from(lesson_command(lesson, arguments), folder / "picture.png");
}

float agreement_with_reference(const std::string& lesson, const SceneFile& file,
                               Arguments arguments) {
    arguments.push_back(file.path());
    return psnr(lesson_picture(lesson, arguments), render_reference(file.load()));
}

void check_chapter(const std::string& lesson) {
    INFO("If the change is meant, `./voxlab refresh " << lesson
                                                      << "` brings the chapter up to date.");
    const LessonFolder folder = find_lesson(lesson);
    const std::string text = read_text(folder.chapter());
    const bool listings_are_fresh = with_fresh_listings(folder.chapter()) == text;
    CHECK(listings_are_fresh);
    check_links(folder, text);

    const TemporaryFolder scratch;
    REQUIRE(!folder.figures().empty());
    for (const Figure& figure : folder.figures()) {
        INFO(figure.file.string());
        const bool is_shown =
            text.find("](" + figure.file.filename().string()) != std::string::npos;
        CHECK(is_shown);
        CHECK(std::filesystem::file_size(figure.file) < 170'000);

        // Other drivers round, filter and draw lines a little differently.
        const Path fresh = scratch / "fresh.png";
        const Arguments command =
            in_plain_environment(folder, figure.command(folder.program(), fresh));
        CHECK(psnr(picture_from(command, fresh), load_png(figure.file)) > 33);
    }
}

glm::vec3 middle_pixel(const Image& image) {
    return image.at(image.size().x / 2, image.size().y / 2);
}

glm::vec3 mean_color(const Image& image) {
    glm::dvec3 sum(0);
    for (const glm::vec3& pixel : image) sum += pixel;
    return sum / static_cast<double>(image.size().x * image.size().y);
}

}  // namespace voxlab
