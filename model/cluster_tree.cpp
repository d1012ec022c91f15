#include "model/cluster_tree.h"

#include "backend/golib/regexp.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"
#include "model/presentation.h"

namespace jobwright::model {
namespace {

using cluster::Answer;
using cluster::Change;
using cluster::Query;
using Kind = Query::Kind;

constexpr size_t mostRows = 500;
/// Up to this many rows of a list show a value or a health, each of which takes a read.
constexpr size_t mostDetailed = 100;

QString call(const char* pattern, std::string_view name)
{
    return QString::fromLatin1(pattern).arg(fromUtf8(golib::quote(name)));
}

} // namespace

ClusterTree::ClusterTree(cluster::DataSource& source, QSet<QString> open, const QString& filter)
    : m_source(source), m_open(std::move(open)), m_filter(toLower(filter.trimmed().toStdString()))
{
    rows.push_back(folder("keys", tr("Keys"), [&](Row& parent) {
        std::vector<std::string> names = read({Kind::KeyNames}, parent).list<std::string>();
        std::erase_if(names, [this](const std::string& name) { return !matches(name); });
        addKeys(parent, names, 0);
    }));
    rows.push_back(folder("services", tr("Services"), [&](Row& parent) { addServices(parent, {Kind::Services}); }));
    rows.push_back(folder("nodes", tr("Nodes"), [&](Row& parent) {
        const Answer nodes = read({Kind::Nodes}, parent);
        for (const cluster::Node& node : nodes.list<cluster::Node>()) {
            if (matches(node.name))
                add(parent,
                    {.key = fromUtf8(node.name),
                     .cells = {fromUtf8(node.name), fromUtf8(node.address)},
                     .dragText = call("{{ with node %1 }}{{ .Node.Address }}{{ end }}", node.name)});
        }
    }));
    rows.push_back(folder("variables", tr("Nomad variables"), [&](Row& parent) {
        const Answer variables = read({.kind = Kind::NomadVariables, .space = "*"}, parent);
        for (const cluster::NomadVariable& variable : variables.list<cluster::NomadVariable>()
                 | std::views::filter([this](const auto& v) { return matches(v.path); })) {
            const std::string selector =
                variable.space == "default" ? variable.path : concat(variable.path, "@", variable.space);
            Row row = folder(
                "variables/" + fromUtf8(selector), fromUtf8(selector),
                [&](Row& owner) {
                    const Answer whole = read({Kind::NomadVariable, variable.path, "", variable.space}, owner);
                    for (const std::string& item :
                         (whole.list<cluster::NomadVariable>().empty() ? variable
                                                                       : whole.list<cluster::NomadVariable>()[0])
                                 .items
                             | std::views::keys) {
                        add(owner,
                            {.key = fromUtf8(item),
                             .cells = {fromUtf8(item), fromUtf8(render::mask)},
                             .icon = "secret",
                             .number = static_cast<int>(changes.size()),
                             .dragText = call("{{ with nomadVar %1 }}", selector)
                                 + (golib::Regexp(R"(^[A-Za-z_]\w*$)").matches(item)
                                        ? "{{ ." + fromUtf8(item) + " }}"
                                        : call("{{ index .ItemsMap %1 }}", item))
                                 + "{{ end }}"});
                        changes.push_back({.kind = Change::Kind::PutVariable,
                                           .name = variable.path,
                                           .id = item,
                                           .space = variable.space});
                    }
                },
                false);
            add(parent, std::move(row));
        }
    }));
    rows.push_back(folder("nomad", tr("Nomad services"),
                          [&](Row& parent) { addServices(parent, {.kind = Kind::NomadServices, .space = "*"}); }));
    rows.push_back(folder("vault", QStringLiteral("Vault"), [&](Row& parent) {
        const Answer mounts = read({Kind::VaultMounts}, parent);
        for (const cluster::VaultMount& mount : mounts.list<cluster::VaultMount>()) {
            if (mount.type == "kv")
                add(parent, folder("vault/" + fromUtf8(mount.path), fromUtf8(mount.path), [&](Row& owner) {
                        addSecrets(owner, mount, "");
                    }));
        }
    }));
    if (!m_filter.empty())
        std::erase_if(rows, [](const Row& section) { return section.children[0].isProvisional; });
}

Row ClusterTree::folder(const QString& key, const QString& name, const Fill& fill, bool opensForFilter) const
{
    Row row{.key = key, .cells = {name}, .isExpanded = m_open.contains(key) || (opensForFilter && !m_filter.empty())};
    if (row.isExpanded)
        fill(row);
    if (row.children.empty())
        row.children.push_back({.cells = {row.isExpanded ? tr("none") : QString()}, .isProvisional = true});
    return row;
}

Answer ClusterTree::read(const Query& query, Row& parent)
{
    Answer answer = m_source.read(query);
    if (answer.state == Answer::State::Pending)
        add(parent, {.cells = {tr("loading")}, .icon = "pending"});
    else if (!answer.why.empty())
        add(parent,
            {.cells = {answer.hasValue() ? tr("incomplete") : tr("unknown"), fromUtf8(answer.why)},
             .icon = answer.cause == Answer::Cause::NotCaptured ? "hint" : "warning"});
    return answer;
}

bool ClusterTree::add(Row& parent, Row row)
{
    if (parent.children.size() <= mostRows)
        parent.children.push_back(parent.children.size() < mostRows
                                      ? std::move(row)
                                      : Row{.cells = {tr("There are more. Filter to find them.")}, .icon = "hint"});
    return parent.children.size() <= mostRows;
}

bool ClusterTree::matches(std::string_view name) const
{
    return m_filter.empty() || contains(toLower(name), m_filter);
}

void ClusterTree::addKeys(Row& parent, std::span<const std::string> names, size_t prefix)
{
    const bool isShort = names.size() <= mostDetailed || m_filter.empty();
    for (bool hasRoom = true; hasRoom && !names.empty();) {
        const std::string& name = names[0];
        const size_t slash = name.find('/', prefix);
        const std::string path = name.substr(0, slash == std::string::npos ? slash : slash + 1);
        const size_t count = slash == std::string::npos
            ? 1
            : std::ranges::partition_point(names, [&](const std::string& other) { return other.starts_with(path); })
                - names.begin();
        Row row{.key = fromUtf8(name),
                .cells = {fromUtf8(path.substr(prefix))},
                .icon = "variable",
                .dragText = call("{{ key %1 }}", name)};
        if (slash != std::string::npos) {
            row = folder(
                "keys/" + fromUtf8(path), row.cells[0],
                [&](Row& owner) { addKeys(owner, names.first(count), path.size()); }, isShort);
            row.dragText = call("{{ range ls %1 }}{{ .Key }}={{ .Value }}\n{{ end }}", withoutSuffix(path, "/"));
        } else if (name.size() > prefix) {
            const Answer value = parent.children.size() < mostDetailed || m_open.contains(row.key)
                ? m_source.read({Kind::Key, name})
                : Answer();
            row.number = static_cast<int>(changes.size());
            row.cells << fromUtf8(abbreviated(changes
                                                  .emplace_back(Change{.name = name,
                                                                       .value = value.list<cluster::KeyValue>().empty()
                                                                           ? ""
                                                                           : value.list<cluster::KeyValue>()[0].value})
                                                  .value,
                                              200));
        }
        hasRoom = name.size() == prefix || add(parent, std::move(row));
        names = names.subspan(count);
    }
}

void ClusterTree::addServices(Row& parent, const Query& query)
{
    const Answer services = read(query, parent);
    for (const cluster::ServiceSummary& service : services.list<cluster::ServiceSummary>()
             | std::views::filter([this](const auto& s) { return matches(s.name); })) {
        const Change own{.kind = Change::Kind::Register, .name = service.name, .space = service.space};
        Row row = folder(
            parent.key + u'/' + fromUtf8(service.space + service.name), fromUtf8(service.name),
            [&](Row& owner) { addInstances(owner, own.query()); }, false);
        row.icon = "service";
        row.number = static_cast<int>(changes.size());
        changes.push_back(own);
        row.dragText = call(service.space.empty() ? "{{ range service %1 }}{{ .Address }}:{{ .Port }}{{ end }}"
                                                  : "{{ range nomadService %1 }}{{ .Address }}:{{ .Port }}{{ end }}",
                            service.name);
        if (const Answer all =
                service.space.empty() && parent.children.size() < mostDetailed ? m_source.read(own.query()) : Answer();
            all.hasValue()) {
            const auto& instances = all.list<cluster::Instance>();
            row.cells << tr("%1 of %2 healthy")
                             .arg(std::ranges::count(instances, "passing",
                                                     [](const auto& one) { return aggregateStatus(one.checks); }))
                             .arg(instances.size());
        }
        if (!add(parent, std::move(row)))
            break;
    }
}

void ClusterTree::addInstances(Row& parent, const Query& query)
{
    const Answer all = read(query, parent);
    const auto addOne = [&](const Change& change) {
        const QString address = fromUtf8(
            concat(change.address, ":", std::to_string(change.port), " ", change.value, " ", join(change.tags, ", ")));
        const char* icon = change.value == "warning"
            ? "warning"
            : (change.value == "passing" || change.value.empty() ? "fine" : "error");
        changes.push_back(change);
        add(parent,
            {.key = fromUtf8(change.id + change.address),
             .cells = {fromUtf8(change.id), address},
             .icon = icon,
             .number = static_cast<int>(changes.size() - 1)});
    };
    for (const auto& [node, service, checks] : all.list<cluster::Instance>() | std::views::take(mostRows + 1))
        addOne({Change::Kind::Register,
                service.name,
                service.id,
                std::string(aggregateStatus(checks)),
                service.address.empty() ? node.address : service.address,
                service.port,
                service.tags.value_or(std::vector<std::string>()),
                {},
                node.name});
    for (const cluster::NomadService& service : all.list<cluster::NomadService>() | std::views::take(mostRows + 1))
        addOne({Change::Kind::Register,
                service.name,
                service.id,
                {},
                service.address,
                service.port,
                service.tags,
                service.space});
}

void ClusterTree::addSecrets(Row& parent, const cluster::VaultMount& mount, const std::string& path)
{
    const Answer names =
        read({Kind::VaultList, std::string(withoutSuffix(mount.apiPath(mount.path + path, true), "/"))}, parent);
    for (const std::string& name : names.list<std::string>()) {
        if (name.ends_with('/'))
            add(parent,
                folder(
                    parent.key + fromUtf8(name), fromUtf8(name),
                    [&](Row& owner) { addSecrets(owner, mount, path + name); }, false));
        else if (matches(path + name))
            add(parent,
                {.key = fromUtf8(name),
                 .cells = {fromUtf8(name)},
                 .icon = "secret",
                 .dragText = call(mount.isVersioned ? "{{ with secret %1 }}{{ .Data.data | toJSON }}{{ end }}"
                                                    : "{{ with secret %1 }}{{ .Data | toJSON }}{{ end }}",
                                  mount.apiPath(concat(mount.path, path, name), false))});
    }
}

} // namespace jobwright::model
