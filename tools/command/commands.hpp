// What the `voxlab` command can do. main.cpp reads the command line and calls one of these.
#pragma once

#include <string>
#include <vector>

#include "formats/read_options.hpp"

namespace voxlab {

/// INPUT, and how to read it.
struct Source {
    std::string name;
    ReadOptions options;
};

struct RenderRequest {
    Source input;
    std::string output;
    std::string renderer;  ///< Empty: the fastest.
    std::string size;
    std::vector<std::string> assignments;
    int orbit = 0;
    std::string ray;  ///< "X,Y": the pixel whose ray to print.
};

void render(const RenderRequest& request);
void print_info(const Source& input, bool as_json);
void convert(const Source& input, const std::string& output);
void print_catalogue();
void fetch_data_set(const std::string& name);
void print_list();
void print_diagnosis();

}  // namespace voxlab
