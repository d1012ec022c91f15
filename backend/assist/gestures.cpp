#include "backend/assist/gestures.h"

#include "backend/assist/refactoring.h"
#include "backend/golib/path.h"
#include "backend/golib/regexp.h"
#include "backend/hcl/formatter.h"
#include "backend/hcl/value_text.h"
#include "backend/text/strings.h"

namespace jobwright::assist {
namespace {

using hcl::Block;
using hcl::Edits;
using hcl::Rewriter;
using workload::Stage;

/// The argument that names a block of this type, if it has no label.
std::string_view namingArgument(std::string_view type)
{
    return type == "template" ? "destination" : (isOneOf(type, {"service", "check"}) ? "name" : "");
}

std::string nameIn(const Block& block)
{
    const hcl::Attribute* argument = hcl::contentOf(block).body.find(namingArgument(hcl::typeMadeBy(block)));
    return block.type != "dynamic" && !block.labels.empty()
        ? block.labels[0].text
        : (argument != nullptr ? argument->expression.value.text() : "");
}

/// Selects the first block in the longest of the new texts.
Gesture selectingNew(Edits edits)
{
    const auto longest =
        std::ranges::max_element(edits, {}, [](const TextEdit& edit) { return edit.replacement.size(); });
    size_t offset = longest->range.begin;
    for (const TextEdit& earlier : std::span(edits.begin(), longest))
        offset += earlier.replacement.size() - earlier.range.size();
    const std::vector<hcl::Token> tokens = hcl::tokenize(longest->replacement);
    const auto first = std::ranges::find(tokens, hcl::TokenKind::Identifier, &hcl::Token::kind);
    return {std::move(edits), offset + (first != tokens.end() ? first->range.begin : 0)};
}

Edits setStage(std::string_view text, const Block& task, Stage stage)
{
    const Rewriter rewriter(text);
    const Block& content = hcl::contentOf(task);
    const auto lifecycle = std::ranges::find(content.body.blocks, "lifecycle", hcl::typeMadeBy);
    const std::string hook = stage == Stage::Main ? "" : concat("\"", hookOf(stage), "\"");
    if (lifecycle == content.body.blocks.end() && stage != Stage::Main) {
        const std::string source = concat("lifecycle {\n  hook = ", hook, "\n}");
        return content.body.blocks.empty() ? rewriter.append(&content, source)
                                           : rewriter.insertBefore(content.body.blocks[0], source);
    }
    if (lifecycle == content.body.blocks.end())
        return {};
    return stage == Stage::Main ? rewriter.removeKeepingComments(*lifecycle)
                                : rewriter.setAttribute(hcl::contentOf(*lifecycle), "hook", hook);
}

void renameStrings(const hcl::Body& body, std::string_view owner, std::string_view type, const std::string& from,
                   const std::string& to, Edits& edits)
{
    for (const hcl::Attribute& attribute : body.attributes) {
        const bool refers = type == "port"
            ? isOneOf(attribute.name, {"port", "ports", "listener_port"})
            : attribute.name == type && isOneOf(owner, {"volume_mount", "service", "check"});
        const hcl::Expr& expr = attribute.expression;
        for (const hcl::Expr& item :
             expr.kind == hcl::ExprKind::Tuple ? std::span(expr.operands) : std::span(&expr, 1)) {
            if (refers && item.value.is(hcl::Kind::String) && item.value.text() == from
                && !isOneOf(owner, {"env", "meta"}))
                edits.push_back({item.range, hcl::quoted(to)});
        }
        if (type == "port" && owner == "port_map" && attribute.name == from)
            edits.push_back({attribute.nameRange, to});
    }
    for (const Block& block : body.blocks)
        renameStrings(hcl::contentOf(block).body, hcl::typeMadeBy(block), type, from, to, edits);
}

} // namespace

Gestures::Gestures(const Structure& structure) : m_structure(structure), m_rewriter(structure.text())
{
    if (structure.tree().diagnostics.hasErrors() || structure.tree().isJson)
        fail("Only HCL without syntax errors can be edited visually.");
}

const Block& Gestures::block(const Path& path) const
{
    const Block* found = m_structure.find(path);
    if (found == nullptr)
        fail("That block is no longer there.");
    return *found;
}

std::optional<Path> Gestures::holderOf(const Path& target, std::string_view type) const
{
    const jobspec::Field* owner = m_structure.fieldOf(target);
    if (owner == nullptr || owner->schema == nullptr)
        return std::nullopt;
    const jobspec::Field* field = owner->schema->find(type);
    Path network = target;
    network.emplace_back("network", 0);
    if (type == "port" && owner->name == "group")
        return network;
    // Nomad accepts a task outside any group, but nobody means that by a drop.
    const bool fits = field != nullptr && field->isBlock() && (type != "task" || owner->name == "group")
        && (field->repeats || std::ranges::count(m_structure.bodyOf(target).blocks, type, hcl::typeMadeBy) == 0);
    return fits ? std::optional(target) : std::nullopt;
}

bool Gestures::accepts(const Path& target, std::string_view type) const
{
    return holderOf(target, type).has_value();
}

std::string Gestures::fitted(const Path& holder, const std::string& source, std::optional<Stage> stage) const
{
    const hcl::SyntaxTree tree = hcl::parse(source);
    const Block& added = tree.body.blocks.at(0);
    std::set<std::string> taken;
    for (const Block& sibling : m_structure.bodyOf(holder).blocks)
        taken.insert(sibling.type == added.type ? nameIn(sibling) : "");
    const std::string wanted = nameIn(added);
    std::string name = wanted;
    const size_t stem = wanted.size() - (added.type == "template" ? golib::extension(wanted).size() : 0);
    for (int number = 2; !name.empty() && taken.contains(name); ++number)
        name = concat(wanted.substr(0, stem), isOneOf(added.type, {"port", "variable"}) ? "" : "-",
                      std::to_string(number), wanted.substr(stem));
    Edits edits = stage && hcl::typeMadeBy(added) == "task" ? setStage(source, added, *stage) : Edits();
    if (name != wanted)
        edits.push_back({added.type == "dynamic" || added.labels.empty()
                             ? hcl::contentOf(added).body.find(namingArgument(hcl::typeMadeBy(added)))->expression.range
                             : added.labels[0].range,
                         hcl::quoted(name)});
    return applyEdits(source, hcl::combined(edits));
}

Gesture Gestures::add(const Path& target, const std::string& source, std::optional<Stage> stage) const
{
    const std::string lines = concat(replaceAll(source, "\r\n", "\n"), "\n");
    const hcl::SyntaxTree tree = hcl::parse(lines);
    if (tree.diagnostics.hasErrors() || tree.body.blocks.empty() || !tree.body.attributes.empty())
        fail("Only whole blocks of HCL can be added.");
    const std::optional<Path> holder = holderOf(target, hcl::typeMadeBy(tree.body.blocks[0]));
    std::vector<std::string> parts;
    for (const Block& added : tree.body.blocks) {
        if (!holder || holderOf(target, hcl::typeMadeBy(added)) != holder)
            fail("A \"%1\" block does not belong here.", hcl::typeMadeBy(added));
        parts.emplace_back(trimRight(fitted(*holder, Rewriter(lines).sourceOf(added) + "\n", stage)));
    }
    const std::string text = join(parts, "\n\n");
    const hcl::Body& siblings = m_structure.bodyOf(target);
    const auto firstTask = std::ranges::find_if(
        siblings.blocks, [](const Block& one) { return isOneOf(hcl::typeMadeBy(one), {"task", "group", "job"}); });
    const bool goesFirst =
        firstTask != siblings.blocks.end() && !isOneOf(hcl::typeMadeBy(tree.body.blocks[0]), {"task", "group"});
    if (!holder->empty() && m_structure.find(*holder) == nullptr) {
        const std::string network = concat("network {\n", Rewriter::indented(text), "\n}");
        Gesture gesture = selectingNew(goesFirst ? m_rewriter.insertBefore(*firstTask, network)
                                                 : m_rewriter.append(&hcl::contentOf(block(target)), network));
        gesture.selects = applyEdits(m_structure.text(), gesture.edits).find("port", *gesture.selects);
        return gesture;
    }
    return selectingNew(goesFirst && *holder == target
                            ? m_rewriter.insertBefore(*firstTask, text)
                            : m_rewriter.append(holder->empty() ? nullptr : &hcl::contentOf(block(*holder)), text));
}

Gesture Gestures::remove(const Path& path) const
{
    return {m_rewriter.remove(block(path)),
            path.size() > 1 ? std::optional<size_t>(block(parentOf(path)).typeRange.begin) : std::nullopt};
}

std::string Gestures::copy(const Path& path) const
{
    return m_rewriter.sourceOf(block(path));
}

Gesture Gestures::duplicate(const Path& path) const
{
    if (const jobspec::Field* field = m_structure.fieldOf(path); field != nullptr && !field->repeats)
        fail("Only one \"%1\" block is allowed here.", field->name);
    return selectingNew(m_rewriter.insertAfter(block(path), trimRight(fitted(parentOf(path), copy(path) + "\n", {}))));
}

Gesture Gestures::move(const Path& path, const Path& target, std::optional<Stage> stage) const
{
    if (parentOf(path) == target || holderOf(target, path.back().first) == parentOf(path))
        return {stage ? setStage(m_structure.text(), block(path), *stage) : Edits()};
    return selectingNew(hcl::combined(add(target, copy(path), stage).edits, m_rewriter.remove(block(path))));
}

std::string Gestures::nameOf(const Path& path) const
{
    return nameIn(block(path));
}

Edits Gestures::renameReferences(const Path& path, const std::string& from, const std::string& to) const
{
    const std::string& type = path.back().first;
    if (path.size() < 3 || !isOneOf(type, {"port", "volume", "task"}))
        return {};
    const Block& group = block({path.begin(), path.begin() + 2});
    Edits edits;
    renameStrings(hcl::contentOf(group).body, "group", type, from, to, edits);
    if (type != "port")
        return edits;
    // Everything sees the label with _ for -, except the env block, which sees it as it is.
    const golib::Regexp name(R"(\bNOMAD_(?:HOST_|ALLOC_)?(?:PORT|ADDR|IP)_([\w\-]+))");
    name.forEachMatch(group.range().of(m_structure.text()), [&](const golib::Regexp::Groups& groups) {
        const size_t offset = groups[1].data() - m_structure.text().data();
        const hcl::Attribute* attribute = m_structure.attributeAt(offset);
        const bool isRaw =
            m_structure.pathAt(offset).back().first == "env" || (attribute != nullptr && attribute->name == "env");
        if (groups[1] == from || groups[1] == replaceAll(from, "-", "_"))
            edits.push_back(
                {ByteRange::between(offset, offset + groups[1].size()), isRaw ? to : replaceAll(to, "-", "_")});
        return true;
    });
    return edits;
}

Gesture Gestures::rename(const Path& path, const std::string& name) const
{
    const Block& own = block(path);
    const std::string& type = path.back().first;
    const std::string old = nameIn(own);
    if (name == old)
        return {};
    if (trimSpace(name).empty())
        fail("A name cannot be empty.");
    if (!namingArgument(type).empty())
        return set(path, std::string(namingArgument(type)), literalFor(name, m_structure.isLegacy()));
    if (own.type == "dynamic" || own.labels.empty())
        fail("This block has no name of its own. A dynamic block's come from its labels.");
    if (std::ranges::any_of(m_structure.bodyOf(parentOf(path)).blocks,
                            [&](const Block& other) { return other.type == type && nameIn(other) == name; }))
        fail("There is already a %1 named \"%2\".", type, name);
    if (const auto symbol = type == "variable" ? symbolAt(m_structure, own.labels[0].range.begin + 1) : std::nullopt)
        return {assist::rename(m_structure, *symbol, name)};
    if (type == "port" && !golib::Regexp(R"(^[\w\-]+$)").matches(name))
        fail("A port's label has only letters, digits, - and _.");
    return {hcl::combined(renameReferences(path, old, name), {{own.labels[0].range, hcl::quoted(name)}})};
}

Gesture Gestures::repeat(const Path& path, const std::string& collection) const
{
    const Block& own = block(path);
    const jobspec::Field* field = m_structure.fieldOf(path);
    if (own.type == "dynamic" || field == nullptr || !field->repeats || path[0].first != "job"
        || contains(field->owner, "config"))
        fail("This block cannot be repeated.");
    if (hcl::parse(concat("a = ", collection, "\n")).diagnostics.hasErrors())
        fail("This is not an expression. Write a list such as [\"a\", \"b\"], or name a variable.");
    const std::string source = copy(path) + "\n";
    const hcl::SyntaxTree tree = hcl::parse(source);
    const Block& copied = tree.body.blocks.at(0);
    // The keys of a list are only numbers, so its items name the blocks.
    const std::string part = trimLeft(collection).starts_with("[\"") ? ".value}\"" : ".key}\"";
    const std::string labels = own.labels.empty()
        ? ""
        : concat("  labels   = [", withoutSuffix(hcl::quoted(own.labels[0].text), "\""),
                 own.type == "port" ? "_${" : "-${", own.type, part, "]\n");
    const std::string content =
        Rewriter::indented(concat("content ", trimRight(source.substr(copied.bodyRange.begin))));
    return {
        m_rewriter.replace(own,
                           concat(source.substr(0, copied.typeRange.begin), "dynamic \"", own.type,
                                  "\" {\n  for_each = ", trimSpace(collection), "\n", labels, "\n", content, "\n}")),
        own.typeRange.begin};
}

Gesture Gestures::connect(const Path& from, const Path& to) const
{
    const std::string& type = to.back().first;
    const bool isSameGroup = from.size() > 2 && to.size() > 2 && from[1] == to[1];
    if (!isSameGroup || nameOf(to).empty()
        || !(type == "port" ? isOneOf(from.back().first, {"service", "check"})
                            : type == "volume" && from.back().first == "volume_mount"))
        fail("A service or a check connects to a port of its group, and a mount to a volume.");
    return set(from, type, hcl::quoted(nameOf(to)));
}

Gesture Gestures::set(const Path& path, const std::string& name, const std::string& source, const std::string& nested,
                      bool isOwn) const
{
    const std::string trial = concat(name, " = ", source, "\n");
    const hcl::SyntaxTree tree = m_structure.isLegacy() ? hcl::parseLegacy(trial) : hcl::parse(trial);
    if (!source.empty() && !hcl::isIdentifier(name))
        fail("A name here starts with a letter or _, and goes on with letters, digits, _ and -.");
    if (!source.empty()
        && (tree.diagnostics.hasErrors() || tree.body.attributes.size() != 1 || !tree.body.blocks.empty()))
        throw Failure(tree.diagnostics.hasErrors() ? tree.diagnostics.all().front().message()
                                                   : phrase("This is more than one expression."));
    const std::string_view value = source.empty() ? "" : tree.body.attributes[0].expression.range.of(trial);
    Path inner = path;
    if (!nested.empty())
        inner.emplace_back(nested, 0);
    if (!nested.empty() && m_structure.find(inner) == nullptr)
        return {
            source.empty()
                ? Edits()
                : add(path, concat(nested, " {\n", Rewriter::indented(concat(name, " = ", value, "\n")), "}")).edits};
    if (inner.empty()) {
        const hcl::Attribute* present = m_structure.tree().body.find(name);
        if (present == nullptr)
            return {source.empty() ? Edits() : m_rewriter.append(nullptr, trimRight(trial))};
        return {{source.empty() ? TextEdit{present->range(), ""}
                                : TextEdit{present->expression.range, std::string(value)}}};
    }
    const Block& owner = isOwn ? block(inner) : hcl::contentOf(block(inner));
    return {source.empty() ? m_rewriter.removeAttribute(owner, name) : m_rewriter.setAttribute(owner, name, value)};
}

Gesture Gestures::renameKey(const Path& path, const std::string& name, const std::string& newName) const
{
    const hcl::Attribute* attribute = m_structure.bodyOf(path).find(name);
    if (attribute == nullptr || name == newName)
        return {};
    if (const auto symbol = isOneOf(path.back().first, {"locals", "variables"})
            ? symbolAt(m_structure, attribute->nameRange.begin)
            : std::nullopt)
        return {assist::rename(m_structure, *symbol, newName)};
    if (!hcl::isIdentifier(newName))
        fail("A name here starts with a letter or _, and goes on with letters, digits, _ and -.");
    if (m_structure.bodyOf(path).find(newName) != nullptr)
        fail("\"%1\" is already set in this block.", newName);
    return {m_rewriter.realigned(hcl::contentOf(block(path)), {{attribute->nameRange, newName}})};
}

} // namespace jobwright::assist
