#pragma once

#include "backend/hcl/type.h"

#include <map>
#include <optional>
#include <string_view>

namespace jobwright::jobspec {

struct BlockSchema;

/// A row of resources/schema/jobspec.json: something that a block can hold, or a field of its API form, or both.
struct Field {
    enum class Role : uint8_t {
        /// Only in the API form.
        Output,
        Argument,
        Block,
        /// A block such as `env` or `config`, which takes any names. `type` is a map.
        FreeForm,
    };
    struct Bounds {
        int64_t least = 0;
        uint64_t most = 0;
    };

    Role role = Role::Output;
    std::string name;
    /// The name of the schema that it is in, such as `TaskGroup`.
    std::string owner;
    /// Empty if it has no field of its own in the API form.
    std::string jsonName;
    /// The JSON written when nothing sets it; empty to leave the field out.
    std::string unset;
    hcl::Type type;
    /// For whole numbers, and lists of them.
    std::optional<Bounds> bounds;
    std::vector<std::string> choices;
    const BlockSchema* schema = nullptr;
    bool isDuration = false;
    bool isNullable = false;
    bool isRequired = false;
    bool isLabelled = false;
    bool repeats = false;
    /// In the API form these blocks are an object keyed by label, not an array.
    bool isKeyed = false;
    bool isAlsoArgument = false;
    /// The block's label fills this field unless an argument does.
    bool takesLabel = false;

    [[nodiscard]] bool isBlock() const { return role == Role::Block || role == Role::FreeForm; }
    [[nodiscard]] bool isArgument() const { return role == Role::Argument || isAlsoArgument; }
};

struct BlockSchema {
    /// In the order of the API form.
    std::vector<Field> fields;

    [[nodiscard]] const Field* find(std::string_view name) const;
    [[nodiscard]] const Field* findJson(std::string_view jsonName) const;
};

/// The blocks of one file in resources/schema, by name.
using Schemas = std::map<std::string, BlockSchema, std::less<>>;
[[nodiscard]] Schemas readSchemas(std::string_view json);

struct Driver {
    /// Its `config` block.
    Field config;
    /// A plugin with releases of its own, which may know more options than are listed.
    bool isExternal = false;
};
[[nodiscard]] const std::map<std::string, Driver, std::less<>>& drivers();

/// A row of resources/schema/help.json.
struct Help {
    std::string text;
    /// As HCL; empty if there is none, or it depends on the job's type.
    std::string defaultValue;
    bool isCommon = false;
};
[[nodiscard]] Help helpFor(const Field& field);

/// The `job` block, from which every other is reached.
[[nodiscard]] const Field& jobField();

/// The names of the blocks that can hold something called `name`.
[[nodiscard]] std::vector<std::string_view> blocksThatHold(std::string_view name);

} // namespace jobwright::jobspec
