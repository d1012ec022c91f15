#include "app/cli/heap.h"

#include "backend/text/limits.h"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace jobwright::cli {

void tuneHeapForShortRun()
{
    // Address space only: a page costs memory once it is touched.
    constexpr int reserve = 256 * limits::megabyte;
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 32 * limits::megabyte);
    mallopt(M_TRIM_THRESHOLD, 2 * reserve);
    mallopt(M_TOP_PAD, reserve);
    // Huge pages pay only for a large job. In a virtual machine, the first use of one can take milliseconds.
    char* const start = static_cast<char*>(sbrk(0)) + (32 * limits::megabyte);
    // One block larger than what is left makes the heap take its reserve now.
    void* volatile block = malloc(limits::megabyte);
    free(block);
    madvise(start, static_cast<char*>(sbrk(0)) - start, MADV_HUGEPAGE);
}

} // namespace jobwright::cli
