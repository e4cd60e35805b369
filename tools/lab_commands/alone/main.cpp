// The labs' commands alone, which build in a fraction of the time that `voxlab` takes, and with
// fewer packages. `./voxlab check` uses this program. Only in Gradescope's autograder has it
// `grade`.
#include "../command_line.hpp"
#include "base/error.hpp"

int main(int argc, char** argv) {
    return voxlab::exit_status_of([&] {
        CLI::App line("The labs of voxlab, a course in volume rendering", "voxlab");
        voxlab::add_lab_commands(line);
        voxlab::carry_out(line, argc, argv);
    });
}
