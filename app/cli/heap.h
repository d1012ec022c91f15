#pragma once

namespace jobwright::cli {

/// A short run spends up to half its time faulting in fresh pages. This makes malloc reuse what was freed, and take
/// the rest in huge pages. Call it first.
void tuneHeapForShortRun();
/// For a run that reads the cluster. It gains little from them, and in a virtual machine the first use of one can cost
/// milliseconds.
void giveUpHugePages();

} // namespace jobwright::cli
