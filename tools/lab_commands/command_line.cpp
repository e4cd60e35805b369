#include "lab_commands/command_line.hpp"

#include "base/error.hpp"
#include "grading/grade.hpp"
#include "lab_commands.hpp"

namespace voxlab {
namespace {

constexpr const char* lab_help = "A lab's number or name";

void add_student_commands(CLI::App& line) {
    const auto request = std::make_shared<CheckRequest>();
    CLI::App* command =
        line.add_subcommand("check", "Score your work on a lab, and say what is wrong");
    command->add_option("LAB", request->lab, lab_help)->required();
    command->add_option("--task", request->task, "Only this task")->option_text("N");
    command->add_option("--from", request->folder, "Take the files from here, not from exercises/")
        ->option_text("DIR");
    command->add_flag("--debug", request->debug, "Rerun the first failing input under sanitizers");
    command->add_flag("--watch", request->watch, "Check again whenever a file is saved");
    command->add_flag("--json", request->json, "For programs to read");
    command->callback([request] { check(*request); });

    command = line.add_subcommand("hint", "Give the next hint for a task");
    const CLI::Option* lab = add_word(command, "LAB", lab_help);
    command->callback([lab, task = add_word(command, "TASK", "A task's number")] {
        print_hint(word(lab), word(task));
    });

    command = line.add_subcommand("pack", "Make the zip file to hand in");
    command->callback([lab = add_word(command, "LAB", lab_help),
                       zip = add_word(command, "-o,--output", "By default, a new name", false)] {
        pack(word(lab), word(zip));
    });

    command =
        line.add_subcommand("reset", "Put a lab's starter files back, keeping a backup of yours");
    command->callback([lab = add_word(command, "LAB", lab_help)] { reset(word(lab)); });
}

#ifdef VOXLAB_HAS_GRADING
void add_grade(CLI::App& line) {
    const auto request = std::make_shared<GradeRequest>();
    CLI::App* command = line.add_subcommand("grade", "Grade a whole class");
    command->add_option("LAB", request->lab, lab_help)->required();
    command
        ->add_option("SUBMISSIONS", request->submissions,
                     "A folder or an archive, as your course platform exports it")
        ->required();
    command->add_option("-o,--output", request->output, "A folder for the grades and reports")
        ->required();
    command->add_option("--student", request->student, "All of SUBMISSIONS is this one student's")
        ->option_text("NAME");
    CLI::Option* unconfined = command->add_flag("--no-sandbox", request->no_sandbox,
                                                "Run students' code with all of your rights");
    command->add_option("--run-as", request->user, "As root: run it as this user instead")
        ->option_text("USER")
        ->needs(unconfined);
    command->callback([request] { grade(*request); });
}
#endif

void add_instructor_commands(CLI::App& line) {
#ifdef VOXLAB_HAS_GRADING
    add_grade(line);
#endif
    CLI::App* command =
        line.add_subcommand("handout", "Make or update a student's copy, without solutions");
    command->callback([folder = add_word(command, "DIR", "Where"),
                       labs = add_word(command, "--labs", "Such as 1-4; by default all", false)] {
        hand_out(word(folder), word(labs));
    });

    command = line.add_subcommand("autograder", "Make a lab's autograder for Gradescope");
    command->callback([lab = add_word(command, "LAB", lab_help),
                       zip = add_word(command, "-o,--output", "A .zip file")] {
        pack_autograder(word(lab), word(zip));
    });
}

}  // namespace

const CLI::Option* add_word(CLI::App* command, const char* name, const char* help, bool required) {
    return command->add_option(name)->description(help)->required(required);
}

std::string word(const CLI::Option* option) {
    return option->empty() ? "" : option->as<std::string>();
}

void add_lab_commands(CLI::App& line) {
    add_student_commands(line);
    add_instructor_commands(line);
}

void carry_out(CLI::App& line, int argc, char** argv) {
    line.require_subcommand(1);
    try {
        line.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        fmt::print("{}", line.help());
    } catch (const CLI::ParseError& error) {
        const bool unknown = argc > 1 && line.get_subcommands().empty();
        const std::string cause =
            unknown ? fmt::format("there is no command '{}'", argv[1]) : error.what();
        throw UsageError(cause + "; see voxlab --help");
    }
}

}  // namespace voxlab
