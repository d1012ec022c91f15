#pragma once

#include "backend/render/rendering.h"

namespace jobwright::render {

/// Reads the output of an `env = true` template as Nomad does, into `environment`. At a line that Nomad
/// refuses, the rendering fails, keeping its output; the error is placed at what printed the bad character.
void readEnvironment(Rendering& rendering);

} // namespace jobwright::render
