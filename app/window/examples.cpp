#include "app/window/examples.h"

namespace jobwright::app {

std::vector<Example> Example::all()
{
    return {
        {tr("A Shop in Three Regions"),
         tr("Edit anything, and watch Rendered follow."),
         "shop.nomad.hcl",
         {},
         "renderedView"},
        {tr("A Child That Starts Before Its Config"),
         tr("In the Timeline, consul-template 0.20.0 starts pgpool ahead of the render."), "pgpool-faulty.hcl",
         "pgpool-fixed.hcl", "timelinePanel", "0.20.0"},
        {tr("A Task That Waits for Itself"), tr("Run order shows the cycle that leaves ZooKeeper's variable empty."),
         "zookeeper-faulty.nomad.hcl", "zookeeper-fixed.nomad.hcl", "graphView"},
        {tr("A Mistyped Datacenter"), tr("Problems names the datacenters that exist, before any policy is written."),
         "policy-faulty/main.tf", "policy-fixed/main.tf", "problemsPanel"},
        {tr("An Unevaluated Iterator"), tr("Evaluated shows the reference that reaches Nomad as it is."),
         "iterator-faulty.nomad.hcl", "iterator-fixed.nomad.hcl", "evaluatedView"},
        {tr("A List Where a String Belongs"), tr("Problems points at the variable, and Ctrl+. joins it."),
         "servers-faulty/main.tf", "servers-fixed/main.tf", "problemsPanel"},
    };
}

} // namespace jobwright::app
