// A lesson's main.cpp is its idea, and a whole program. If there is an exhibit.cpp beside it, that
// is compiled in its place: it includes main.cpp, derives a class from the lesson's, and adds what
// only a figure or a comparison needs. The lesson does not know of it.
#pragma once

#include "app/lesson.hpp"

/// The last line of an exhibit.cpp. It names the class that is shown in place of the lesson's own.
#define VOXLAB_EXHIBIT(Class)                                                               \
    voxlab::Lesson::Plan voxlab::plan_exhibit(const Options& options, const About& about) { \
        return Class::plan<Class>(options, about);                                          \
    }
