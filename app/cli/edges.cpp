#include "app/cli/edges.h"

#include "backend/text/wording.h"

#include <dlfcn.h>
#include <filesystem>

namespace jobwright::cli {

const Edges& edges()
{
    static const Edges& loaded = *[] {
        // Not by a run path: the one that CMake gives a program in the build tree takes in the current folder.
        const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
        void* const module = dlopen((folder / "../lib/jobwright/libjobwright-edges.so").c_str(), RTLD_LAZY);
        const auto* const table =
            static_cast<const Edges*>(module != nullptr ? dlsym(module, "jobwrightEdges") : nullptr);
        if (table == nullptr)
            throw Refusal(phrase("A part of Jobwright is missing, so install it again: %1", dlerror()));
        return table;
    }();
    return loaded;
}

} // namespace jobwright::cli
