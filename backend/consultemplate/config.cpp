#include "backend/consultemplate/config.h"

#include "backend/jobspec/body_shape.h"
#include "backend/jobspec/decoder.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::consultemplate {
namespace {

using hcl::Kind;
using hcl::Value;
using jobspec::Field;
using jobspec::Node;

constexpr std::string_view schemaText =
#include "embedded/consul-template.json.inc"
    ;

class Reader {
public:
    Reader(FileId file, Diagnostics& diagnostics)
        : m_file(file), m_diagnostics(diagnostics), m_budget(limits::evaluationSteps, {}),
          m_evaluator({}, file, diagnostics, m_budget)
    {
    }

    void readBody(const hcl::Body& body, Node& node)
    {
        jobspec::BodyShape shape = jobspec::shapeOf(node);
        shape.isInJob = false;
        for (const hcl::Attribute& attribute : body.attributes) {
            const Field* field = node.field->schema->find(attribute.name);
            if (field != nullptr && field->isBlock() && attribute.expression.value.is(Kind::String)
                && isOneOf(field->name, {"wait", "consul"}))
                readShortForm(attribute, childFor(node, *field, attribute.nameRange));
            else if (field != nullptr && field->isArgument())
                set(node, *field, valueOf(attribute.expression, *field), attribute.nameRange);
            else
                jobspec::reportUnknownArgument(attribute, shape, m_file, m_diagnostics);
        }
        for (const hcl::Block& block : body.blocks) {
            const Field* field = node.field->schema->find(block.type);
            const auto isLast = [&] {
                return std::ranges::count(std::span(&block, body.blocks.data() + body.blocks.size()), block.type,
                                          &hcl::Block::type)
                    == 1;
            };
            if (field == nullptr || !field->isBlock()) {
                jobspec::reportUnknownBlock(block, shape, m_file, m_diagnostics);
            } else if (!field->repeats && !isLast()) {
                m_diagnostics.add(Code::IneffectiveSetting, {block.header(), m_file},
                                  phrase("Of several \"%1\" blocks in one file, only the last counts.", block.type));
            } else {
                Node& child = childFor(node, *field, block.header());
                child.block = m_file == mainFile ? &block : child.block;
                readBody(block.body, child);
            }
        }
    }

private:
    [[nodiscard]] Node& childFor(Node& parent, const Field& field, ByteRange header) const
    {
        const auto earlier = std::ranges::find(parent.children, &field, &Node::field);
        return !field.repeats && earlier != parent.children.end()
            ? *earlier
            : parent.children.emplace_back(Node{.field = &field, .type = field.name, .header = header, .file = m_file});
    }

    void set(Node& node, const Field& field, Value value, ByteRange name) const
    {
        std::erase_if(node.settings, [&](const jobspec::Setting& setting) { return setting.field == &field; });
        node.isDamaged = node.isDamaged || !value.isWhollyKnown();
        node.settings.push_back({&field, std::move(value), name, nullptr, true});
    }

    Value valueOf(const hcl::Expr& written, const Field& field)
    {
        hcl::Expr expr = written;
        if (field.name == "perms" && written.value.is(Kind::Number))
            expr.value = Value::string(written.value.asNumber().isInteger() ? written.value.asNumber().digits(8) : "?");
        else if (field.type.kind() == Kind::List && written.value.is(Kind::String))
            expr.value = Value::stringList(split(written.value.text(), ","));
        return jobspec::decodeArgument(expr, field, nullptr, m_evaluator);
    }

    /// `wait = "5s:10s"` and `consul = "host:port"`.
    void readShortForm(const hcl::Attribute& attribute, Node& node)
    {
        const auto give = [&](std::string_view name, std::string_view text) {
            hcl::Expr expr = attribute.expression;
            expr.value = Value::string(std::string(trimSpace(text)));
            const Field& field = *node.field->schema->find(name);
            set(node, field, valueOf(expr, field), attribute.nameRange);
        };
        const auto [least, most, hasMost] = cut(attribute.expression.value.text(), ":");
        node.type == "consul" ? give("address", attribute.expression.value.text()) : give("min", least);
        if (hasMost && node.type == "wait")
            give("max", most);
    }

    FileId m_file;
    Diagnostics& m_diagnostics;
    limits::Budget m_budget;
    hcl::Evaluator m_evaluator;
};

} // namespace

const Field& configField()
{
    static const jobspec::Schemas schemas = jobspec::readSchemas(schemaText);
    static const Field config{.role = Field::Role::Block, .name = "config", .schema = &schemas.at("ct")};
    return config;
}

jobspec::Job read(Sources& sources, const std::vector<std::string>& others, const FileReader& files,
                  Diagnostics& diagnostics)
{
    jobspec::Job config{.root = Node{&configField(), configField().name}, .hasSoundSyntax = true};
    const auto readFile = [&](FileId file) {
        const auto tree = std::make_shared<const hcl::SyntaxTree>(hcl::parseLegacy(sources[file].text(), file));
        diagnostics.addAll(tree->diagnostics);
        config.hasSoundSyntax = config.hasSoundSyntax && !tree->diagnostics.hasErrors();
        Diagnostics echoes;
        Reader(file, tree->diagnostics.hasErrors() ? echoes : diagnostics).readBody(tree->body, *config.root);
        return tree;
    };
    config.syntax = readFile(mainFile);
    for (const std::string& path : others)
        readFile(addSource(sources, path, files.read(path), diagnostics));
    return config;
}

Environment connectionOf(const Node& config)
{
    Environment variables;
    for (const Node& agent : config.children) {
        if (!isOneOf(agent.type, {"consul", "nomad", "vault"}))
            continue;
        const std::string prefix = toUpper(agent.type) + "_";
        const std::string http = agent.type == "consul" ? "HTTP_" : "";
        const jobspec::Layers tls({agent.child("ssl")});
        const auto give = [&](const std::string& name, std::string_view value) {
            if (!value.empty())
                variables[prefix + name] = value;
        };
        give(http + "ADDR", agent.text("address"));
        give(http + "TOKEN", agent.text("token"));
        give("HTTP_TOKEN_FILE", agent.text("token_file") + agent.text("vault_agent_token_file"));
        give("NAMESPACE", agent.text("namespace"));
        for (const auto& [name, setting] : {std::pair("CACERT", "ca_cert"),
                                            {"CAPATH", "ca_path"},
                                            {"CLIENT_CERT", "cert"},
                                            {"CLIENT_KEY", "key"},
                                            {"TLS_SERVER_NAME", "server_name"}})
            give(name, tls.text(setting));
        give("HTTP_SSL", tls.flag("enabled", tls.exists()) ? "true" : "");
        if (!tls.flag("verify", true))
            http.empty() ? give("SKIP_VERIFY", "true") : give("HTTP_SSL_VERIFY", "false");
        const jobspec::Layers auth({agent.child("auth")});
        if (const std::string user = concat(auth.text("username"), agent.text("auth_username")); !user.empty())
            give("HTTP_AUTH", concat(user, ":", auth.text("password"), agent.text("auth_password")));
    }
    return variables;
}

} // namespace jobwright::consultemplate
