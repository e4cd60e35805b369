// Two ways to keep other people's code away from the instructor's files. Both are Linux's.
#pragma once

#include "checker/confinement.hpp"

namespace voxlab {

/// By bubblewrap: no network, no other processes, and no files but those of the View.
class Sandbox : public Confinement {
public:
    /// `hidden` folders stay so even if they lie inside the system's, as /usr/src/voxlab would.
    explicit Sandbox(std::vector<Path> hidden = {}) : hidden_(std::move(hidden)) {}

private:
    std::vector<std::string> walls(const Limits& limits, const View& view,
                                   const Path& scratch) const override;
    std::string explain(int status, const std::string& cause) const override;

    std::vector<Path> hidden_;
};

/// For root, in a container that allows no sandbox within it.
class AsOtherUser : public Confinement {
public:
    explicit AsOtherUser(std::string user) : user_(std::move(user)) {}

private:
    std::vector<std::string> walls(const Limits& limits, const View& view,
                                   const Path& scratch) const override;

    std::string user_;
};

}  // namespace voxlab
