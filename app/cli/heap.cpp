#include "app/cli/heap.h"

#include "backend/text/limits.h"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace jobwright::cli {
namespace {

// Address space only: a page costs memory once it is touched.
constexpr int reserve = 256 * limits::megabyte;
/// A small job stays within this.
constexpr size_t inSmallPages = 2 * limits::megabyte;

void advise(int advice)
{
    static char* const start = static_cast<char*>(sbrk(0)) - reserve + inSmallPages;
    madvise(start, reserve - inSmallPages, advice);
}

} // namespace

void tuneHeapForShortRun()
{
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 32 * limits::megabyte);
    mallopt(M_TRIM_THRESHOLD, 2 * reserve);
    mallopt(M_TOP_PAD, reserve);
    // One block larger than what is left makes the heap take its reserve now.
    void* volatile block = malloc(limits::megabyte);
    free(block);
    advise(MADV_HUGEPAGE);
}

void giveUpHugePages()
{
    advise(MADV_NOHUGEPAGE);
}

} // namespace jobwright::cli
