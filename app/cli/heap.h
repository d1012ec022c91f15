#pragma once

namespace jobwright::cli {

/// A short run spends up to half its time faulting in fresh pages. This makes malloc reuse what was freed, and take
/// much memory in huge pages. Call it first.
void tuneHeapForShortRun();

} // namespace jobwright::cli
