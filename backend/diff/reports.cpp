#include "backend/diff/comparison.h"

#include "backend/golib/json_writer.h"
#include "backend/golib/regexp.h"
#include "backend/text/strings.h"

namespace jobwright::diff {
namespace {

std::string hunksOf(const Item& item)
{
    return unifiedHunks(splitLines(item.before), splitLines(item.after), item.hunks, [&](size_t index) {
        return index < item.causes.size() ? abbreviated(item.causes[index].text, 200) : "";
    });
}

/// Only the lines that differ, which is all that a list of settings needs.
std::string changedLinesOf(const Item& item)
{
    const Lines before = splitLines(item.before);
    const Lines after = splitLines(item.after);
    std::string text;
    for (const Hunk& hunk : item.hunks) {
        for (size_t line = hunk.oldBegin; line < hunk.oldEnd; ++line)
            text += concat("- ", before[line]);
        for (size_t line = hunk.newBegin; line < hunk.newEnd; ++line)
            text += concat("+ ", after[line]);
    }
    return text;
}

/// Text that stays text in Markdown, in a table too.
std::string literal(std::string_view text)
{
    return golib::Regexp(R"([\\`*_\[\]<>|&~#@!])").replaceAll(replaceAll(text, "\n", " "), "\\${0}");
}

} // namespace

std::string_view kindName(Effect::Kind kind)
{
    return std::array{"none", "in-place", "script", "signalled", "restarted", "replaced", "added", "removed"}.at(
        static_cast<size_t>(kind));
}

std::string Item::title() const
{
    if (kind == Kind::File)
        return path;
    if (kind == Kind::Environment)
        return phrase("Environment of %1", owner);
    return owner.empty() ? phrase("Settings of the whole") : phrase("Settings of %1", owner);
}

std::pair<size_t, size_t> Item::counts() const
{
    std::pair<size_t, size_t> total;
    for (const Hunk& hunk : hunks)
        total = {total.first + hunk.newEnd - hunk.newBegin, total.second + hunk.oldEnd - hunk.oldBegin};
    return total;
}

std::string Effect::describe() const
{
    std::string text =
        std::array{phrase("left alone"), phrase("updated in place"), phrase("a script is run"), phrase("signalled"),
                   phrase("restarted"),  phrase("replaced"),         phrase("added"),           phrase("removed")}
            .at(static_cast<size_t>(kind));
    if (kind != Kind::None)
        text += ", " + (allocations == 1 ? phrase("1 allocation") : phrase("%1 allocations", allocations));
    if (!why.empty())
        text += concat(" (", why, ")");
    return keepsOldEnvironment ? concat(text, "; ", phrase("the process keeps its old environment")) : text;
}

std::string Comparison::summary() const
{
    const auto count = [this](Item::Change change) { return std::ranges::count(items, change, &Item::change); };
    if (!failure.empty() || items.empty())
        return failure.empty() ? phrase("No differences.") : failure;
    const std::string counts = phrase("%1 changed, %2 added, %3 removed", count(Item::Change::Changed),
                                      count(Item::Change::Added), count(Item::Change::Removed));
    return count(Item::Change::Unknown) == 0
        ? counts + "."
        : phrase("%1; %2 cannot be compared.", counts, count(Item::Change::Unknown));
}

std::string toUnified(const Comparison& comparison)
{
    if (comparison.items.empty())
        return {};
    std::string notes =
        concat(comparison.before.label, " → ", comparison.after.label, ": ", comparison.summary(), "\n");
    std::string patch;
    for (const Effect& effect : comparison.effects)
        notes += concat(effect.task, ": ", effect.describe(), "\n");
    for (const Item& item : comparison.items) {
        const auto header = [&](const char* side, Item::Change absent) {
            const bool isPlain = golib::Regexp(R"(^[\w./\-+=,@\[\]]*$)").matches(item.path);
            return item.change == absent ? "/dev/null" : (isPlain ? side + item.path : golib::quote(side + item.path));
        };
        if (item.change == Item::Change::Unknown)
            notes += concat("\n", item.title(), ": ", item.trouble, "\n");
        else if (item.kind != Item::Kind::File)
            notes += concat("\n", item.title(), "\n", changedLinesOf(item));
        else if (item.hunks.empty())
            notes += concat("\n", item.title(), ": ",
                            item.change == Item::Change::Added ? phrase("added, and empty") : phrase("removed"), "\n");
        else
            patch += concat("--- ", header("a/", Item::Change::Added), "\n+++ ", header("b/", Item::Change::Removed),
                            "\n", hunksOf(item));
        if (item.isMasked && item.kind == Item::Kind::File)
            notes +=
                concat("\n", item.title(), ": ", phrase("secrets are masked, so this part cannot be applied"), "\n");
    }
    std::string text;
    for (const std::string_view line : splitLines(notes))
        text += concat(line == "\n" ? "#" : "# ", line);
    return text + patch;
}

std::string toMarkdown(const Comparison& comparison)
{
    std::string text = concat("### ", literal(comparison.before.label), " → ", literal(comparison.after.label), "\n\n",
                              literal(comparison.summary()), "\n");
    if (!comparison.items.empty() && !comparison.effects.empty())
        text += concat("\n| ", phrase("Task"), " | ", phrase("Effect"), " |\n| --- | --- |\n");
    for (const Effect& effect : comparison.items.empty() ? std::span<const Effect>() : comparison.effects)
        text += concat("| ", literal(effect.task), " | ", literal(effect.describe()), " |\n");
    for (const Item& item : comparison.items) {
        const std::string body = item.kind == Item::Kind::File ? hunksOf(item) : changedLinesOf(item);
        std::string fence = "```";
        while (contains(body, fence))
            fence += fence;
        text += concat("\n#### ", literal(item.title()), "\n\n",
                       item.trouble.empty() ? concat(fence, "diff\n", body, fence) : literal(item.trouble), "\n");
    }
    return text;
}

std::string toJson(const Comparison& comparison)
{
    json::Writer json({.indent = 2, .escapesHtml = false});
    json.beginObject()
        .key("from")
        .string(comparison.before.label)
        .key("to")
        .string(comparison.after.label)
        .key("summary")
        .string(comparison.summary());
    json.key("effects").beginArray();
    for (const Effect& effect : comparison.effects) {
        json.beginObject()
            .key("task")
            .string(effect.task)
            .key("effect")
            .string(kindName(effect.kind))
            .key("allocations")
            .integer(effect.allocations);
        json.key("why").string(effect.why).key("keeps_old_environment").boolean(effect.keepsOldEnvironment).endObject();
    }
    json.endArray().key("changes").beginArray();
    for (const Item& item : comparison.items) {
        json.beginObject().key("kind").string(
            std::array{"fields", "file", "environment"}.at(static_cast<size_t>(item.kind)));
        json.key("change").string(
            std::array{"changed", "added", "removed", "unknown"}.at(static_cast<size_t>(item.change)));
        json.key("owner")
            .string(item.owner)
            .key("path")
            .string(item.path)
            .key("trouble")
            .string(item.trouble)
            .key("hunks")
            .beginArray();
        const Lines before = splitLines(item.before);
        const Lines after = splitLines(item.after);
        for (size_t index = 0; const Hunk& hunk : item.hunks) {
            json.beginObject()
                .key("old_line")
                .integer(hunk.oldBegin + 1)
                .key("removed")
                .strings(std::span(before).subspan(hunk.oldBegin, hunk.oldEnd - hunk.oldBegin));
            json.key("new_line")
                .integer(hunk.newBegin + 1)
                .key("added")
                .strings(std::span(after).subspan(hunk.newBegin, hunk.newEnd - hunk.newBegin));
            json.key("cause").string(index < item.causes.size() ? item.causes[index].text : "").endObject();
            ++index;
        }
        json.endArray().endObject();
    }
    return json.endArray().endObject().take() + "\n";
}

} // namespace jobwright::diff
