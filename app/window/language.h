#pragma once

namespace jobwright::app {

/// Translates everything into the language that the user chose, or else the system's. Call it before any window exists.
void installTranslations();

} // namespace jobwright::app
