#include "app/cli/command_table.h"

#include "app/cli/commands.h"

namespace jobwright::cli {
namespace {

template <Edges::Command Edges::* command>
ExitStatus inEdges(const Arguments& arguments)
{
    return (edges().*command)(arguments);
}

} // namespace

std::vector<Command> commands()
{
    const std::vector<Flag> variables{
        {"var", "NAME=VALUE", "Sets a variable. NOMAD_VAR_NAME does too, with the lowest precedence."},
        {"var-file", "FILE", "Sets variables from an HCL or JSON file."},
        {"hcl2-strict", "", "With =false, ignores values for variables that the job does not declare."}};
    const std::vector<Flag> templates{
        {"sample", "NAME=VALUE", "Sets a value that only the client knows, such as NOMAD_HOST_PORT_http or meta.rack."},
        {"node", "NAME", "Takes node attributes from this Nomad node."},
        {"left-delimiter", "TEXT", "For a template file: what opens an action."},
        {"right-delimiter", "TEXT", "For a template file: what closes an action."},
        {"error-on-missing-key", "", "For a template file: a missing map key is an error."},
        {"function-denylist", "A,B",
         "Functions that fail when called. The default is Nomad's for a job, and none for a template file."}};
    const Flag json{"json", "", "Prints JSON."};
    const Flag fromSnapshot{"snapshot", "FILE", "Reads cluster data from a snapshot."};
    const Flag showSecrets{"show-secrets", "", "Shows what derives from Vault secrets and Nomad variables."};
    const Flag live{"live", "", "Reads cluster data from the agents."};
    const Flag yes{"yes", "", "Does not ask first."};
    const Flag fileConnection{"use-file-connection", "",
                              "Connects as the file's own consul, nomad, vault or provider block says."};
    const std::vector<Flag> timing{
        {"scenario", "FILE", "Says how long tasks take, and what happens when."},
        {"nomad-version", "VERSION", "Whose rules apply. The default is the newest."},
        {"consul-template-version", "VERSION", "Whose rules apply. The default is the newest."}};
    const std::vector<Flag> sides{
        {"to-snapshot", "FILE", "The second side reads this snapshot."},
        {"to-live", "", "The second side reads the cluster."},
        {"to-var", "NAME=VALUE", "The second side has this variable too."},
        {"to-var-file", "FILE", "The second side has this var-file too."},
        {"from-rev", "REVISION", "The first side is the file, and those that it loads, at a git revision."},
        {"from-deployed", "", "The first side is the job as Nomad holds it."},
        {"from-allocation", "ID|any", "The first side is the files in a running allocation."},
        {"from-folder", "FOLDER", "The first side is the files that render -out wrote there."},
        {"group", "NAME", "Compares only this group."},
        {"to-group", "NAME", "Compares it with this group of the second side."},
        {"ignore-space", "", "Ignores changes in white space."},
        {"markdown", "", "Prints Markdown, for a pull request."}};
    return {
        {"eval",
         "FILE",
         "Prints a jobspec as `nomad job run -output` does, or a Terraform folder's outputs.",
         evaluate,
         {variables,
          {{"hcl", "", "Prints expanded HCL."},
           {"json", "", "Prints the API's JSON. This is the default."},
           {"show-secrets", "", "Shows Terraform's sensitive values."}}}},
        {"render",
         "FILE",
         "Renders the templates of a jobspec, a config or a Terraform folder, or one template file.",
         render,
         {{fromSnapshot,
           {"out", "FOLDER", "Writes the files, with real secrets, below this folder."},
           json,
           showSecrets},
          variables,
          templates}},
        {"check",
         "FILE|FOLDER...",
         "Reports mistakes. It works offline unless given -snapshot or -live.",
         check,
         {{fromSnapshot,
           live,
           {"sarif", "", "Prints SARIF 2.1."},
           {"fix", "", "Applies the fixes that are no guess."},
           {"strict", "", "Exits 1 for warnings too."},
           json,
           showSecrets},
          timing,
          variables,
          templates}},
        {"fmt",
         "FILE|FOLDER...",
         "Formats files in place, as `nomad fmt` does. - filters standard input.",
         format,
         {{{"check", "", "Lists the files that would change, and changes none."}}}},
        {"snapshot",
         "-out FILE [FILE...]",
         "Captures the cluster, or only what the files read.",
         inEdges<&Edges::snapshot>,
         {{{"out", "FILE", "Where to write it."},
           {"include-secrets", "", "Keeps the values of Nomad variables and Vault secrets."}},
          variables,
          templates}},
        {"diff",
         "FILE [FILE2]",
         "Compares two sides: what changes, why, and what it restarts.",
         inEdges<&Edges::compare>,
         {sides, {fromSnapshot, json, showSecrets}, variables, templates}},
        {"timeline",
         "FILE...",
         "Predicts what starts when. It works offline unless given -snapshot or -live.",
         predict,
         {timing,
          {fromSnapshot,
           live,
           json,
           {"svg", "", "Prints the chart as SVG."},
           {"graph", "", "Prints the run-order graph as SVG."},
           showSecrets},
          variables,
          templates}},
        {"watch",
         "CONFIG",
         "Runs a consul-template config for real on this machine.",
         inEdges<&Edges::watch>,
         {{{"once", "", "Renders each template once."},
           {"dry", "", "Prints the files, and writes and runs nothing."},
           fileConnection,
           showSecrets}}},
        {"policy",
         "FILE",
         "Prints the least Consul ACL policy that the file needs.",
         inEdges<&Edges::derivePolicy>,
         {{fromSnapshot, live, {"apply", "NAME", "Plans it as the policy of this name, and writes it."}, yes},
          variables,
          templates}},
        {"plan",
         "FILE",
         "Shows what running a jobspec, or a Terraform folder's policies, would change.",
         inEdges<&Edges::plan>,
         {{fileConnection}, variables}},
        {"run",
         "FILE",
         "Plans, asks, and then submits a job or writes policies.",
         inEdges<&Edges::run>,
         {{yes,
           {"detach", "", "Does not wait for the allocations."},
           {"follow", "", "Prints events and logs until the job ends."},
           fileConnection},
          variables}},
        {"stop", "FILE", "Stops the job.", inEdges<&Edges::stop>, {{yes}, variables}},
        {"connect",
         "",
         "Tests the connection to each agent, and names what is wrong.",
         inEdges<&Edges::testConnection>,
         {{{"datacenter", "NAME", "Checks that Consul has this datacenter."}}}},
        {"dev-cluster",
         "",
         "Runs local Consul and Nomad dev agents until Ctrl+C.",
         inEdges<&Edges::devCluster>,
         {{{"snapshot", "FILE", "Loads this snapshot into them."},
           {"datacenter", "NAME", "The datacenter of Nomad's node."},
           {"drivers", "A,B", "Nomad's task drivers."},
           {"quiet", "", "Hides the agents' logs."}}}},
        {"functions", "", "Lists the functions of jobspecs and templates.", listFunctions, {}},
    };
}

} // namespace jobwright::cli
