#pragma once

#include "backend/text/wording.h"

#include <optional>
#include <stdexcept>
#include <string>

namespace jobwright {

/// Thrown inside the backend when an operation cannot take its input. Whoever knows the place in the
/// source catches it and makes a diagnostic. Calls that wait for the network or the disk throw it to their caller.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <typename... Arguments>
[[noreturn]] void fail(const char* pattern, const Arguments&... arguments)
{
    throw Failure(phrase(pattern, arguments...));
}

/// A stated limit was passed. Not a `Failure`, so that `try()` and its kin cannot swallow it.
class LimitExceeded : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The result is no longer wanted.
class Cancelled : public std::exception {};

/// A value, or the sentence that says why there is none.
template <typename Value>
struct Outcome {
    std::optional<Value> value;
    std::string error;

    /// Throws the error as a `Failure`, with `context` in front.
    [[nodiscard]] Value orThrow(const std::string& context = {}) const& { return Outcome(*this).orThrow(context); }
    [[nodiscard]] Value orThrow(const std::string& context = {}) &&
    {
        if (!value)
            throw Failure(context + error);
        return std::move(*value);
    }
};

/// Runs `operation`, and turns its `Failure` into a value.
template <typename Operation>
[[nodiscard]] auto attempt(Operation operation) -> Outcome<decltype(operation())>
{
    try {
        return {operation(), {}};
    } catch (const Failure& failure) {
        return {std::nullopt, failure.what()};
    }
}

} // namespace jobwright
