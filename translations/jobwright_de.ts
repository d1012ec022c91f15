<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ChangeFields</name>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Instance or item:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tags:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Status:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change an instance&apos;s health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set an item of a Nomad variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Change:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClusterTree</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more. Filter to find them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 healthy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiffLayout</name>
    <message>
        <source>(no line end)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged lines: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>A Shop in Three Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit anything, and watch Rendered follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Child That Starts Before Its Config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Timeline, consul-template 0.20.0 starts pgpool ahead of the render.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Task That Waits for Itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run order shows the cycle that leaves ZooKeeper&apos;s variable empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Mistyped Datacenter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems names the datacenters that exist, before any policy is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Unevaluated Iterator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluated shows the reference that reaches Nomad as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A List Where a String Belongs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems points at the variable, and Ctrl+. joins it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Presentation</name>
    <message>
        <source>%1, made by a dynamic block as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rendered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to give it a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>placeholder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample value; set it under Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>env block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by Nomad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node, for templates only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample value. Double-click to set it; empty it to go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made from the sample %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobwright&apos;s own environment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refactorings</name>
    <message>
        <source>Go to Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Line:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the cursor on a variable or a local first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file does not declare %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing uses %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that use %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract to Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Text to a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScenarioEditing</name>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;What happens:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task crashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consul is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy a new version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote the canaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ti&amp;me:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Task:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a Task Behaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Starts in:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Healthy after:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Runs for:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until it is stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xit code:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose Rules Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Nomad:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;consul-template:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How &amp;Tasks Behave…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the &amp;Measured Durations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Versions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the Other Open &amp;Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to the Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>backend</name>
    <message>
        <source>This rule needs a name and a block: %1 &quot;name&quot; { policy = &quot;read&quot; }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an access level here. Choose from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule has no name and no block: %1 = &quot;read&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule needs a policy, such as policy = &quot;read&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A * is no wildcard here. A rule that ends in _prefix matches the start of a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consul knows no &quot;%1&quot; here, and would silently ignore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>registers %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no data source is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent; did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keyword</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>consul-template renders this before the task starts, and again when its data changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing resolves this in a template, so it stays text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client resolves this when the task starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HCL evaluates this when the job is submitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform evaluates this when it plans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only HCL without syntax errors can be edited visually.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That block is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only whole blocks of HCL can be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block does not belong here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one &quot;%1&quot; block is allowed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block has no name of its own. A dynamic block&apos;s come from its labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a %1 named &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port&apos;s label has only letters, digits, - and _.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block cannot be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an expression. Write a list such as [&quot;a&quot;, &quot;b&quot;], or name a variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service or a check connects to a port of its group, and a mount to a volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name here starts with a letter or _, and goes on with letters, digits, _ and -.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is more than one expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already set in this block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dynamic block that makes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse or expand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upstream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rendered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container, with its image and resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP service with check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers a port, and tests it every ten seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Env template from Consul</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the task variables from Consul&apos;s keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Migration prestart task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs to its end before the main tasks start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log sidecar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs beside the main tasks, and reads their output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a jobspec without syntax errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable&apos;s name starts with a letter or _, and goes on with letters, digits, _ and -.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1.%2 is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the cursor on an argument of the job, in a jobspec without syntax errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a whole expression, or nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This depends on %1, which exists only here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only text without variables can move, since file() loads a file as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This argument is not a call of file() that loads one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tcp listener cannot route to &quot;*&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a named service of an HTTP listener can have hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cert_file and key_file go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a ca_file too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gateway has exactly one of the blocks ingress, terminating and mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upstream that listens at the address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A user ID is a number up to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a network such as 10.0.0.0/16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gateway needs exactly one network in its group, in bridge, host or cni mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sidecar needs exactly one network in its group, in bridge or cni mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A connect block has exactly one of native = true, sidecar_service and gateway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A native Connect service must name one of the group&apos;s tasks, unless there is only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a block, or a list of objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there can be only one %1 block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its config needs &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A volume whose type is neither host nor csi is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reader-only volume needs read_only = true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A system or sysbatch job cannot have per_alloc volumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group with canaries cannot have per_alloc volumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A volume cannot be both per_alloc and sticky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host volume cannot have mount_options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host volume&apos;s access mode is one of the single-node ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CSI volume cannot be sticky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block device cannot have mount_options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a count above 1, this access mode needs per_alloc = true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 is already reserved in this group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a valid host name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions can be ignored only in the host network mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CNI argument cannot hold a semicolon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group&apos;s name cannot be empty or hold a null character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A system job runs once on each node, so its count cannot be above 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group can have only one leader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With wait set, version 0.20.0 starts this child before its files exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two waiting templates, this version never starts the child.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job&apos;s ID cannot hold a space or a null character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job&apos;s name cannot be empty or hold a null character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A datacenter&apos;s name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be both required and optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a batch or sysbatch job can be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The description can be at most 1,000 bytes long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is in this datacenter; the nodes are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is in this pool; the nodes are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has the %1 driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without ${ } this is plain text, not a fact of the node. Write ${%1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has this value for %1; they have %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task will fail, because this is a folder. Name the file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the task names this file. To make its lines the task&apos;s variables, set env = true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1 in the task&apos;s folder on the client, and a container sees only local, secrets and alloc of that. Write it below local/, and mount it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No template writes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs five fields (minute, hour, day, month, weekday), or a name such as @daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use either cron or crons, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a cron expression: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a time zone such as &quot;UTC&quot; or &quot;Europe/Berlin&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constraint&apos;s attribute is ${attr...}, ${meta...}, ${device...} or one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a %1 constraint such as &quot;&gt;= 1.2.3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of distinct_property is a count of at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operator %1 takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An affinity&apos;s weight cannot be zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The targets&apos; percentages add up to %1, which is more than 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs on a job or a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A system job runs on every node, so it cannot have a &quot;%1&quot; block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2: a bare number counts nanoseconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts megabytes, so this asks for %2 terabytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cpu counts megahertz, so this is a sliver of one core. To ask for cores, write cores = %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has a signal named &quot;%1&quot;, so the job cannot be placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these permissions the file&apos;s owner cannot read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container does not publish this port, so nothing answers there. Add &quot;%1&quot; to ports in its config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of this is taken for the program&apos;s name. Its arguments go in args.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without change_mode = &quot;signal&quot; the task is restarted, and this signal is never sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without change_mode = &quot;script&quot; this never runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one of the two delimiters is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task will fail, because a template cannot have both source and data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A poststop task runs once, after all others, so it cannot be a sidecar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the leader exits, every other task is stopped, and this one exits as soon as its work is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no attempts, the mode must be &quot;fail&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 restarts with a delay of %2 do not fit into an interval of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a template block renders {{ }}, so this stays text. Use a template with env = true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shell expands this, and Nomad needs braces: ${%1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>${%1} stays text here, because only the jobspec&apos;s own HCL knows its variables. Write it with one $.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client leaves a reference with spaces in it as text. Write ${%1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client resolves ${%1} before the driver sees it, and fails the task if it has no such variable. For a shell&apos;s own, write $%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &quot;%1&quot; block needs a value for &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service on this port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service&apos;s name &quot;%1&quot; must be at most 63 letters, digits and inner dashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With an address, the address_mode must be &quot;auto&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the services of a group must use the same provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a group&apos;s service can have a connect block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service with the nomad provider cannot have a connect block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside a task, this can only name that task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address mode &quot;driver&quot; is only for a task&apos;s services.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address mode &quot;%1&quot; is only for a group&apos;s services.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path is relative, such as &quot;/health&quot;, not a whole URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 check needs a port, on itself or on its service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check_restart cannot go with on_update = &quot;ignore&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With on_update = &quot;ignore_warnings&quot;, check_restart needs ignore_warnings = true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad&apos;s own checks have no warnings to ignore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the nomad provider, a check is of type http or tcp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an HTTP method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a Consul check can have this address mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a Consul check can have %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script check cannot have %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an http or grpc check can be exposed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a check of a group&apos;s service with a Connect sidecar can be exposed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service with a Connect sidecar cannot have a tcp check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a script or grpc check can name a task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for either cpu or cores, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With cores = 0 there is no default cpu, so set one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device needs a name, such as &quot;nvidia/gpu&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs of &quot;%1&quot; can take %2 files of %3 MB, which must be less than the ephemeral disk&apos;s %4 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A checksum is md5, sha1, sha256 or sha512, a colon, and the hash in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This path leaves the allocation&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal mode needs a change_signal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signal cannot give a process a new environment, so env = true cannot use the signal mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The permissions are an octal number such as &quot;0644&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min cannot be more than max.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret&apos;s name has only letters, digits and _.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nomad and vault providers take config, and plugins take env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An identity&apos;s name has only letters, digits, - and _.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An audience cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change_signal and the signal mode go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default identity cannot have a ttl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>filepath needs file = true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stage_publish_base_dir (by default /local/csi) cannot start with mount_dir (by default /csi).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action&apos;s name has 1 to 128 characters and no spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task&apos;s name is also its folder&apos;s, so it cannot be empty or &quot;alloc&quot;, or hold a slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sidecar always asks for cpu, so it cannot ask for cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kill_timeout of &quot;%1&quot; (%2) cannot be more than progress_deadline (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>template destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest cannot be previewed, because this computes with a placeholder: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the details are hidden, as they may quote a secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This prints %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This upstream has no server, which nginx refuses. Give the range an {{ else }}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This prints nothing useful, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set by a template, and templates do not see each other&apos;s variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds nothing: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This template&apos;s delimiters are %1 and %2, so this stays text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The doubled $ keeps ${%1} as text, and only the jobspec&apos;s own HCL knows its variables. Write it with one $.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file is loaded as it is, so ${%1} stays text. Pass the value through meta or env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client does not expand ${%1} in a template, so it stays text. Use the env function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not of the form NAME=value, so the task fails once it is rendered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An env file is not expanded as a shell would, so the task gets $%1 as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even inside a word, # starts a comment and cuts the value short. Put the value in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such datacenter &quot;%1&quot;; this cluster has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no ready node is in the job&apos;s datacenters and node pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes that lack a task&apos;s driver: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes that do not meet %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes of the class %1 that were ruled out: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes that have run out of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the quota is used up: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group &quot;%1&quot; cannot be placed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no unencrypted EC or RSA key in PEM form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address must be host:port, or start with http:// or https://. Unix sockets are not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token or namespace holds a line break or another control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on PATH. Install it from developer.hashicorp.com/%1/install, or with: micromamba install -c conda-forge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has ended: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not become ready: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown token: Consul says &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connected, but without node_prefix &quot;&quot; and service_prefix &quot;&quot; this token sees only part of the catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connected; the datacenters are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such region &quot;%1&quot;; this cluster has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown token, or one that may not list jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connected; the regions are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown token: Vault says &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply is not %1&apos;s JSON; check the address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>denied by %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with a redirect, which Jobwright does not follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no address for %1 was given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a path with &quot;//&quot;, &quot;.&quot; or &quot;..&quot; in it would read another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>denied in part: Consul left out what this token may not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>denied: Consul hides what this token may not read, and it lacks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a jobspec that evaluates without errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop &quot;%1&quot; on Nomad at %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;%1&quot; on Nomad at %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a dev agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is NOT a dev agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has changed in Nomad since it was planned, so nothing was submitted. Plan it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad does not hand out this file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy &quot;%1&quot; has changed in Consul since it was planned, so it was not written. Plan it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the policy &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the policy &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy &quot;%1&quot; is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot reach %1 at %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this port speaks TLS, so the address must start with https://</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reply in %1 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection was refused, so nothing listens there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its certificate is from an unknown CA; give that CA&apos;s certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong host name: its certificate is for %1; give one of those as the server name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this port does not speak TLS, so the address must start with http://</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it hung up, which it does when the client certificate is missing (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the what-if changes are known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 is set to &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 is deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance %1 of %2 is registered at %3:%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance %1 of %2 is removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance %1 of %2 turns %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item %1 of the variable %2 is set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;not captured&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known state or cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no list of answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known kind of read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an answer has no records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an entry of a key export needs a key, and a value in Base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Jobwright snapshot. Make one with: jobwright-cli snapshot -out FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This snapshot has format version %1, and this Jobwright reads up to version %2. Use a newer Jobwright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot is damaged at line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of several &quot;%1&quot; blocks in one file, only the last counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template has either source or contents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the template changed at %1:%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variable %1 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed in the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>instance %1 of %2 on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On both sides: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it fails: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is blocked on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its data has not arrived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the group&apos;s tasks are others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is rendered only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not evaluate: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>git cannot be run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository has no revision &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad has no job &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has no such running allocation with templates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of the whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>updated in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a script is run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signalled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restarted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the process keeps its old environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed, %2 added, %3 removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added, and empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secrets are masked, so this part cannot be applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds more than %1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, the most that Jobwright reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSSL on this machine does not offer %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is not an unencrypted RSA private key in PKCS #1 PEM form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text was not encrypted with this key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has no source of randomness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bcrypt password has at most %1 bytes, none of them zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bcrypt cost is above %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid URL escape &quot;%%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is more after the first value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comma, a quote, a bracket or a value is missing or misplaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error parsing regexp: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid time of the form %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not gzip data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no encoding of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has a character that the encoding lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an alias names no earlier anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value cannot be written as YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 cannot be compared with a %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a position is an integer, not a %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position %1 is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no value here to index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 cannot be indexed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this map&apos;s keys are of type %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 cannot be sliced with %2 positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the positions must not decrease</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no value here to measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 has no length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first empty argument, or else the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first argument that is not empty, or else the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the value is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls a function value. No value in these templates is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 is not a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the value equals any of the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the values differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether left is less than right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether left is at most right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether left is more than right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether left is at least right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values as text, escaped for HTML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values as text, escaped for a JavaScript string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values as text, escaped for a URL&apos;s query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item of a list or map at each key in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of a list or string, from a start to before an end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of items, or of bytes in a string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values as text, with spaces between those that are not strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the % verbs of a format, as Go&apos;s fmt does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values as text, with spaces between them and a line end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs a value of type %1, and has no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs a value of type %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a function, so it takes no arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nil can only be an argument</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large for an int</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map has no key &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 is a list and has no field %2; range over it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 has no field %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no value here to take .%1 of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a method, so it takes no arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1(%2 cannot be called with %3 arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobwright stops at that limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map is nil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no template named &quot;%1&quot; is defined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates call each other more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value of type %1 cannot be printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range cannot go through a nil %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range cannot go through a value of type %1 in this way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variable %1 is not defined here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comment must end right at the closing delimiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a parenthesis is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this action is never closed with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected :=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this parenthesis was never opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name cannot go on with &quot;%1&quot;; use index for such keys and for items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name cannot go on with &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this has no if, with, range or define to belong to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is never closed with an end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an end is needed here, not another else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the template &quot;%1&quot; is defined twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is only allowed inside a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a range can set two variables, and nothing can set more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what follows | must be a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is missing here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this string has a backslash that starts no escape; double it, or use `backquotes`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>single quotes hold one character; strings take double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number that fits 64 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an argument or a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new line after the block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new line after the argument</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;=&quot; or &quot;{&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{&quot; on the same line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the string &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value of type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a value of type %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At [%1]: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of a %1 must all have one type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a tuple of %1 items, not of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This object needs the attribute &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sensitive value does not convert to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a value of type %1, not null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 cannot be indexed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such item. The details are hidden, as they are sensitive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 has no key &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no item %1: the %2 has %3, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A splat cannot go through a null %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both results of a condition need one type, and %1 and %2 have none in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this key in quotes if it is a name, or in parentheses if it is a reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A for goes through a collection, not a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;:&quot; and the value for a false condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an attribute&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;]&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;)&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a function&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;(&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;,&quot; or &quot;)&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;,&quot; or &quot;]&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;=&quot; and a value for this key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;,&quot;, a new line or &quot;}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;:&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;=&gt;&quot; and a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;if&quot; or &quot;}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;if&quot; or &quot;]&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name for the loop&apos;s variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a list, set or tuple can be followed by &quot;...&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This argument cannot be null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Argument %1 must be a whole number that fits 64 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are hidden, as they are sensitive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a list or a tuple, not a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a list, a set or a tuple, not a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a map or an object, not a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every list is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs at least one list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no item at that position. In Nomad, index() looks up by position; it does not search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Nomad it does not take a string. Use strlen().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Nomad it does not take an object. Use length(keys(...)).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sets&apos; items must all have one type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs at least two collections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start and the end must lie, in that order, from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A null cannot be sorted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 keys but %2 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key cannot be null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list cut into lists of at most that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first list that is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list without its nulls and empty strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lists, one after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a list or set holds the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list without repeats, in its order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item at a position, wrapping round at either end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of nested lists as one list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item of a list or map at a position or key. It does not search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sorted keys of a map or object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of items in a list, set, tuple or map. Not for strings or objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value at a key, or the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the entries of the maps; a later one wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items that all the sets hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way to take one item from each collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items that any of the sets holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items from the start to before the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strings in the order of their bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of a map or object, in the order of its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map from a list of keys and a list of values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is not UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not JSON at byte %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quoted field is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field with a quote in it must be quoted as a whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has %2 fields, and the header has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a header row of distinct names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes at most one cost, from 4 to 31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The namespace is dns, url, oid, x500 or a UUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that the Base64 stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A salted bcrypt hash. Nomad makes a new one at each submission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list with an object for each row below the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the JSON stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as JSON on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MD5 hash, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decrypts Base64 text with an RSA private key in PEM form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-1 hash, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-256 hash, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHA-512 hash, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text escaped for a URL&apos;s query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random UUID. Nomad makes a new one at each submission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The UUID of a name within dns, url, oid, x500 or another UUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the YAML stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files cannot be read here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the current user&apos;s home can be written as ~.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Use filebase64() for other files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path from the root, starting in the working directory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last part of a path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path without its last part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text of a file. The path starts in the working directory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes of a file, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether there is a file at the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files below a folder that match a pattern with *, **, ?, [] or {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces a leading ~ with the home folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%%1 needs a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %v can format a null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no verb %%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format has an unfinished % verb. Write %% for a percent sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format needs more than the %1 values given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format uses only %1 of the %2 values given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lists must all have the same length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an RFC 3339 timestamp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date field. Put plain letters between single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single quote in the format is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration such as &quot;1h30m&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the % verbs of a pattern, such as %s, %d and %v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An RFC 3339 timestamp in a form such as YYYY-MM-DD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As format, once for each item of the lists among the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An RFC 3339 timestamp moved by a duration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No expression succeeded. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every argument is null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments must all have one type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the expression evaluates without an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first value that is not null. An empty string counts as a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value converted to a type such as set(string).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first expression that evaluates without an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A /%1 network cannot be extended by %2 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A /%1 network has no host number %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more bits leave no room for subnet number %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network has no room for subnet number %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of a numbered host; a negative number counts from the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network&apos;s mask as an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A numbered subnet whose prefix is that many bits longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consecutive subnets, each that many bits longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Argument %1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs at least one number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a string, and a base from 2 to 62.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number in base %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes an end; a start and an end; or those and a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step leads away from the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad refuses a range of more than %1 numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number without its sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest whole number that is not smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest whole number that is not larger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm, in double precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest of the numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest of the numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a whole number in a base from 2 to 62.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The power, in double precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to 1,024 numbers from a start (0) to before an end, by a step (1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indent cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A null cannot be joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text without its final line ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds spaces after each line end, so not to the first line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of the lists with the separator between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in small letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each match of an RE2 pattern; $1 is a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each occurrence of plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The characters of a string in reverse order. It does not take lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of the parts between separators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of characters as a reader counts them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The characters of a string in reverse order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of a string. A negative offset counts from the end; a length of -1 takes the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capitalises the first letter of each word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes any of the characters from both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the prefix, if it is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes white space from both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the suffix, if it is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in capitals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tag %1 is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a mapping can be merged with &lt;&lt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs exactly one YAML document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object whose keys are the block&apos;s labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number within range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heredoc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has no numeric result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This number has more than %1 binary digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This directive has no matching start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%{ starts an if, else, endif, for or endfor. Write %%{ to keep it as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The directive needs %1 to end it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strings are written between straight double quotes, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A carriage return needs a line feed after it. Save the file with LF or CRLF line ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a no-break space. Use a plain one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 operator. Did you mean %1%1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments are separated by line breaks, not semicolons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character %1 has no meaning here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heredoc opens with &lt;&lt;NAME or &lt;&lt;-NAME, and nothing may follow on that line, not even a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object type&apos;s attributes are distinct, unquoted names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad does not allow &quot;%1&quot; in a variable&apos;s type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a type. Write string, number, bool, list(T), set(T), map(T), tuple([T]) or object({a = T}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has no infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(unknown)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong here. It goes in: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand at the top of this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block needs a label, as in %1 &quot;name&quot; {.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block takes no label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block takes only one label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item of this is null, which Nomad does not allow here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This number is too large for JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a duration such as &quot;90s&quot; or &quot;1h30m&quot;, not %1. The units are ns, us, ms, s, m and h.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has more than %1 blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iterator is a plain name, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels are written out as a list of one: labels = [name].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for_each needs a list, set, map or object, not a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a job in the API&apos;s JSON form, which is evaluated already. Open its jobspec.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines end in CR alone, so the first comment hides the whole file. Save it with LF or CRLF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This template cannot be previewed until the values in its block are known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previewed from %1. Nomad reads %2 in the task&apos;s folder, where an artifact has to put it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source %1 exists only in the task&apos;s folder on the client. To preview it, put a copy named %2 in the working directory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scaling block&apos;s type can only be &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The condition must refer to var.%1, and to nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The message must start with a capital and end in &quot;.&quot;, &quot;?&quot; or &quot;!&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A var-file holds only lines of the form name = value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no name before &quot;=&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name starts with a letter or _, and goes on with letters, digits, _, . and /</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote is not closed on this line; toJSON writes any value safely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between double quotes, only JSON&apos;s escapes are allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value cannot hold a tab or another control character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line is longer than 64 KB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no &quot;=&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value is not UTF-8, or Nomad cuts its last character in two at the comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 of the rendered file is not a variable: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a list of services, not a %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value, so it cannot also hold &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no value to look for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys grouped by their first folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances grouped by the named service meta values; name|int sorts as a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances grouped by port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Services or instances grouped by tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys as nested maps, one level for each folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map with slashes in its keys as nested maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the target&apos;s missing and empty entries from the source, at every depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the source&apos;s entries into the target, at every depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As mergeMap, from several sources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As mergeMapWithOverride, from several sources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a list holds the value, or a string the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As contains, with the arguments the other way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the list holds every wanted value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the list holds some wanted value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the list holds no wanted value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the list lacks some wanted value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form that this look-up takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the options ns, partition, peer and sameness-group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the filters any, passing, warning, critical and maintenance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent: no key starts with &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no instance has the tag &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no instance has the tag &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all instances are unhealthy (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no instance is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes at most one argument</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caLeaf makes Consul issue a certificate, so a preview shows a placeholder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be previewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of a Consul key. Waits until the key exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a Consul key exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of a Consul key, or the default if it is absent or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys directly below a prefix, each with Key, Value and Path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As ls, but waits while there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the keys below a prefix, each with Key, Value and Path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As tree, but waits while there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The healthy instances of &quot;tag.name@datacenter~near|filters&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As service, for the instances that take a service&apos;s Connect traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Name and Tags of each Consul service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes in Consul&apos;s catalog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Node and its Services; without a name, the agent&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of Consul&apos;s datacenters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The root certificates of Connect&apos;s authority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service&apos;s Connect certificate. A preview shows a placeholder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consul&apos;s admin partitions. Cannot be previewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consul&apos;s cluster peerings. Cannot be previewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The services shared with or by other partitions. Cannot be previewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;caLeaf: not previewed&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no such number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number %1 is too large for a float64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 cannot be written as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not JSON at byte %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the JSON stands for; numbers are float64, and &quot;&quot; is an empty map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the JSON stands for, or no value if it is not JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the YAML stands for; &quot;&quot; is an empty map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as indented JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As toJSON, leaving &lt;, &gt; and &amp; as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As toJSONPretty, leaving &lt;, &gt; and &amp; as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As toJSON, but &quot;&quot; for what JSON cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As toJSONPretty, but &quot;&quot; for what JSON cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as TOML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values with their types and sizes, for debugging.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As printf, but %v follows pointers and %#v shows types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes to the renderer&apos;s log, and gives &quot;&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it depends on the node; set a sample value or choose a real node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variable %1 is empty or not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the task&apos;s folder. The path is one on the client, not in the container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is in the task&apos;s folder on the client, so it cannot be previewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes at most one layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes a name and at most one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preview writes no files, so writeToFile does nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable of the environment, or &quot;&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable of the environment, or the default if it is not set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable of the environment; an error if it is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text of a file. In a job it is on the client, and cannot be previewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time now, in UTC: RFC 3339, a Go layout, or &quot;unix&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A store for this pass, with Key, Get, Set, SetX, MapSet, MapSetX and MapValues.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a defined template renders, as a string. Nomad denies it by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output of a program. A preview shows a placeholder; Nomad denies it by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preview runs no programs, so plugin gives a placeholder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address of the client&apos;s network interfaces. A preview shows a placeholder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sockaddr looks at the client&apos;s network interfaces, so a preview shows a placeholder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a file. A preview does not; Nomad denies it by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs numbers, not a %1; parseInt reads one from a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs whole numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>integer divide by zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs whole numbers, or strings of them, not a %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes an end, or a start and an end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainder of a / b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers from a start (0) to before an end, for range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form path@namespace.region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot was taken without secret values, so the preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes at most one prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent, or hidden from this token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form @region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes a service; or a count of type int, a key and a service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form tag.name@region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad refuses a negative count or an empty key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instances of &quot;tag.name@region&quot;; with a count and a key first, a stable choice of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Name and Tags of each Nomad service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of the variable &quot;path@namespace.region&quot;. Waits until it exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a Nomad variable exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variables whose paths start with the prefix, without their items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As nomadVarList, but waits while there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a list, not a %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the positions are out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size must be at least 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes keys, a default and a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it goes by string keys through maps, not by a %1 through a %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of the arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new list with the item at its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new list with the item at its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first item, or no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last item, or no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but the first item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but the last item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items in reverse order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list without repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list without those values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list without its empty items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the list holds the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items from a start to before an end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of the arguments, taken in pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value at a key, or &quot;&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets a key in the map itself, and gives the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes a key from the map itself, and gives the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the map has the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value at a key in each map that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys. The real order is random, so sort them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values. The real order is random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new map with only those keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new map without those keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value at a path of keys, or the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy that shares no map with the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no value to copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the values have the same types and contents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value, or the default if it is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first value that is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of two values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether no value is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether some value is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the value&apos;s Go type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the value has that Go type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the value has that Go type, or points to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value&apos;s Go kind, such as slice or map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the value is of that Go kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end must be above the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a certificate and a private key, each as PEM in Base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes a new key at each render, so a preview shows a placeholder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random int from the start to before the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The characters in a random order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A salted bcrypt hash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line for an htpasswd file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A site&apos;s password, by the Master Password algorithm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text under AES-256-CBC, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undoes sprig_encryptAES.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Cert and Key from their PEM in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new private key. A preview shows a placeholder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new authority. A preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new authority for a key. A preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new certificate. A preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new certificate for a key. A preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new signed certificate. A preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new signed certificate for a key. A preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs finite numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decimal division by 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decimal int in the text, or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as an int, or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as an int64, or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as a float64, or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads an octal number, or gives 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum, as an int64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The product, as an int64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest, as an int64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest, as an int64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest, as a float64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest, as a float64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum, in decimal arithmetic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more, in decimal arithmetic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first less the others, in decimal arithmetic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The product, in decimal arithmetic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first divided by the others, to 16 decimal places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to decimal places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers from 0 to before the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers from the start to before the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers as the seq command counts them, with spaces between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count cannot be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops the render with an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortens the text to a width with &quot;...&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortens the text at both ends with &quot;...&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first bytes of the text; the last if the size is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes from the start to before the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text several times over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts spaces before every line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As sprig_indent, after a line end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the text holds the part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the text starts with the prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the text ends with the suffix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each value in double quotes, with Go&apos;s escapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each value in single quotes, with no escapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values with spaces between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first word if the count is 1, otherwise the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list&apos;s items as strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any list&apos;s items with the separator between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list&apos;s items as sorted strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of the text, under the keys _0, _1 and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As sprig_split, into at most that many parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Adler-32 checksum, in decimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that the Base64 stands for, or the error as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in Base32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that the Base32 stands for, or the error as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path without needless dots and slashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path&apos;s extension, with its dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a path starts at the root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the pattern matches; false if it is not a pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first match, or &quot;&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matches; -1 for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts between matches; -1 for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each match; $1 is a group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each match with plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pattern that matches just this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As sprig_mustToDate, but the zero time if the text does not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time moved by a duration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seconds since 1970, as a string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long ago the time was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds, as an int64 or a string, in the form 1m35s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A duration in its largest unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; must be a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of a URL&apos;s scheme, userinfo, host, hostname, path, opaque, query and fragment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL that such a map describes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a semantic version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version constraint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result of IncMajor, IncMinor or IncPatch lacks this method; pass its String to sprig_semver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A semantic version, with Major, Minor, Patch, Compare and more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the version meets a constraint such as &quot;&gt;= 1.2, &lt; 2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the first letter of each word small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps capitals and small letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text without its white space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first letter of each word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words as max_idle_conns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words as max-idle-conns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words as MaxIdleConns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks lines at spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks lines, and words that are too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the indent cannot be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not of that type, or is out of its range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in URL-safe Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that the URL-safe Base64 stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The HMAC-SHA-256, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts spaces before each line that is not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strings with the separator between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of the trimmed text; none if it is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map from text such as &quot;a=1,b=2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether an RE2 pattern matches anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads true or false; &quot;&quot; is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads an int64; &quot;&quot; is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a uint64; &quot;&quot; is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a float64; &quot;&quot; is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TOML cannot hold a list with nil in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TOML needs string keys, which a %1 does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this value cannot be a TOML document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 cannot be written as TOML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading from a %1 engine can make Vault issue a credential, so a preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1: not previewed&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form key=value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secret with key=value arguments writes to Vault, so a preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pkiCert makes Vault issue a certificate, so a preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Vault secret; its values are in .Data, or .Data.data for KV version 2. With key=value pairs it is a write, which a preview does not make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names in a folder of Vault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A certificate from Vault&apos;s PKI engine, with Cert, Key and CA. A preview shows placeholders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only mappings can be merged with &lt;&lt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key must be a scalar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1 cannot be written as YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this function is disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its look-ups lead to further ones more than %1 times. Jobwright stops at that limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reason is hidden, as the name derives from a secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the details are hidden, as they derive from a secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>instance of %1 at %2:%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range cannot go through a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a list of records, which prints as memory addresses. Go through it with range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret of KV version 2 keeps its values under .Data.data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 has no field %2, so the template fails once it gets here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1(%2 cannot be called with %3 arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a string here, not a %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a number here, not a string. Convert it with parseInt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot compare a %2 with a %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format does not fit its arguments, and would print something like %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a list, set or tuple, not a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a string or a collection, not a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list has no such item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every argument is null or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a map, a key and at most one default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs at least one number, and no null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a collection of at most one item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot take a null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs as many keys as values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either all of the pattern&apos;s groups have names, or none has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern matches nothing in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an IPv4 network has a mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a network, and an address or a network of the same family.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its variables are a map or an object, not a %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether every item is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether any item is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that gzip and Base64 stand for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text compressed with gzip, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hash, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the network holds an address or another network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first value that is neither null nor an empty string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value, since a preview has no ephemeral ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hash of a file, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hash of a file, in hexadecimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the first item that equals the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the value is sensitive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many items, or characters, there are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value under a key, or the default if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values whose keys are among those wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value, no longer sensitive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only item, or null if there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of the run, which a preview cannot know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first match, or its groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every match, or the groups of each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each occurrence of a string, or of a pattern between slashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items, last first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value, marked as sensitive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of the first set that the second lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total of the numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a template file renders with these variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a template in a string renders with these variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that Base64 in another encoding stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in another encoding, in Base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value, converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of lists with its keys and items swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text that a URL&apos;s query stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random UUID, which a preview cannot know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a value for each key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments as a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and values in turn, as a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; here: it needs count, for_each or a provisioner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This module does not declare %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This output holds a sensitive value, so it needs sensitive = true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block has either count or for_each, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count is a whole number, and not negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for_each cannot be sensitive, since its keys name the instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for_each needs a map, or a set of strings, not a %1. toset() makes a set of a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a local module can be previewed, so this one&apos;s outputs are unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This policy is left out of a plan, as it has values that are unknown or sensitive, or a namespace or partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy&apos;s name has 1 to 128 letters, digits, - and _.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template is not given &quot;%1&quot;. If it is meant for a shell, write $${%1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declaration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block takes %2 labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no file that ends in .tf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobwright does not merge override files, so it cannot tell what this folder gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid UTF-8. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an escape sequence. Write \\ for a backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an HCL expression. If it is meant for a shell or another program, write $${ to keep it as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block&apos;s label cannot hold ${...} or %{...}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An argument&apos;s name cannot be quoted. Keys with dots or slashes go in a map: name = { &quot;a.b&quot; = ... }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments are separated by line breaks, not commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block that starts on one line holds one argument and ends on that line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no variable named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no local named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local &quot;%1&quot; depends on itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1 has no attribute &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has no function named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only constants are allowed here, not references or function calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong number of arguments: the function is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1(): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two items make the key &quot;%1&quot;. Put ... after the value to group them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Jobwright stops at that limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no default and was given no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is given for &quot;%1&quot;, but no such variable is declared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; is refused: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block has no &quot;%2&quot; argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block cannot hold a &quot;%2&quot; block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a block: write it without &quot;=&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an argument: write it with &quot;=&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &quot;%1&quot; block needs a &quot;%2&quot; argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &quot;%1&quot; block needs a &quot;%2&quot; block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no job block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid %2. Choose from: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port is labelled &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This group has no %1 named &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs Nomad Enterprise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 driver has no &quot;%2&quot; option here, so the task will fail to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 driver is not known to have a &quot;%2&quot; option here. Unless a newer version of it does, the task will fail to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 driver will refuse this: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad repeats the closing brace after this reference, giving %1. Write $${ to avoid that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad accepts &quot;%1&quot; here and ignores it. Write operator = &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad does not expand dynamic blocks inside &quot;%1&quot;; it passes them on as data. Use a for expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad silently ignores this mistake: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad silently drops this &quot;%1&quot;, because another of that name replaces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing will resolve ${%1}: it is not a variable, a local, an iterator in scope or a name that Nomad sets at run time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template does not parse: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template fails: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template fails before its data has arrived: %1. The first pass runs with every look-up empty, and its errors are final. Guard this with {{ with ... }} or {{ if ... }}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template waits for %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task will fail, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rendered file is not valid %1 at its line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad looks for %1 in the task&apos;s folder on the client, and no artifact or earlier task puts it there. To use a file beside the jobspec, write data = file(&quot;%1&quot;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad does not set %1 for this task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no driver named &quot;%1&quot;, so no node can run this task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no change_signal, Nomad sends SIGHUP, which ends a process that does not handle it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The main tasks wait until &quot;%1&quot; exits, and its command looks as if it never does. Set sidecar = true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing uses %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lists &quot;%1&quot;, which its own task registers only after it starts, and noop never gives the task what comes later. Use NOMAD_ADDR_* for the task itself, or a group&apos;s service without checks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lists &quot;%1&quot;, which its own task registers. Each restart removes it and so causes the next, without end. Use NOMAD_ADDR_* for the task itself, or write a file and use the signal mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task can start before &quot;%1&quot; is registered, with this part of its environment empty. Add a prestart task that waits for it, or an {{ else }}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of this task&apos;s templates are noop, so its environment is never read again, not even after a crash. Use the restart mode, or restart { render_templates = true }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This and %1 both restart the task when %2 changes. Nomad drops a restart that comes while the task is starting, so one change can be missed for good. Merge the two templates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before Nomad 2.0.3, a signal that is due while the task is between restarts fails the task. Use the script mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task has both once and watched templates. Each kind replaces the variables of the other, so some will be missing. Give all its templates the same once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1 changes, all %2 allocations restart within %3, whatever the update block says. Use the signal mode, or a splay far longer than a start takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template&apos;s restart skips shutdown_delay, so requests in flight are dropped. Use the signal mode, or drain on the kill_signal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps using &quot;%2&quot; for up to %3 after it stops. Set a shutdown_delay longer than that beside the service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts as soon as &quot;%2&quot; has started, without waiting for its checks. Add a one-shot task that polls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task runs once, so a later change does not run it again. Make it a sidecar, or set once = true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The allocation needs %1 to count as healthy, which is more than its healthy_deadline of %2. Raise that, and progress_deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check_restart restarts the task after %1, and it needs %2 to pass its checks. Raise grace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client cuts kill_timeout to 30s unless its max_kill_timeout is raised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This changes the output at every pass, so any other change renders it again; before consul-template 0.40.0, waiting templates then wake each other for ever. Leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Use consul-template 0.20.1 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This and %1 belong together, but each is written and reloaded on its own, so for a moment they do not match. Render both from one template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this command fails or takes longer than %1, consul-template exits, and on the first render there is no child to signal yet. Use exec.reload_signal, or append || true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobwright&apos;s own runner does not honour &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 depends on itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template needs text, and &quot;%1&quot; is a %2. Pass it through %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraform takes ${%1} for one of the template&apos;s own variables. Write $${%1} to leave it for Nomad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No datacenter &quot;%1&quot;; this cluster has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(in %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This makes more than %1 MB of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This makes a collection of more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes more than %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the allocation that this replaces has to end first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its healthy_deadline has passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it waits for the prestart tasks: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it waits for the main tasks to start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it waits for all other tasks to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the leader has exited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only sidecars are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed: only the first %1 allocations of %2 are simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the job is stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new version replaces it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its canary is promoted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment of %1 fails, and the allocations that were not yet replaced keep running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as it ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consul service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>env template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs a script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>serves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the critical path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobwright cannot run %1 for real</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command %1 has exited with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command %1 has run out of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sends %1 to the child</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ends: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs a duration such as &quot;90s&quot;, of at most a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this event does not name its key, service or path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a status is passing, warning or critical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event has &quot;at&quot; and one thing that happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job is stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consul is away for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new version is deployed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The canaries are promoted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scenario has format version %1, and this Jobwright reads up to version %2. Use a newer Jobwright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario has a mistake at line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it waits for its templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before %1 exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hazard: the child starts before %1 exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulation stops at %1, where it reaches Jobwright&apos;s limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed: tasks start in 0.2s and are healthy at once, and those that are meant to end take 3s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed: tasks start in 0.2s and are healthy at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed: the cluster holds no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario names a task that does not exist: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race: what becomes of %1 at %2 depends on random delays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every template has rendered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the child has exited with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a template failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the script of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was due while it was between restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed while the task was not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An endless loop: each restart of %1 changes %2, which restarts it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check_restart found it unhealthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has used up its %1 restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>once the interval has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ignores its kill_signal until the kill_timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its retries have run out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is told to reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 registers its service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes its checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reaches its node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts as healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts as unhealthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a restart of %1 is dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command of %1 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>consul-template ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not yet healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restart delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race: with other random delays, something else happens here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything is up by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never comes up. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up after %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consul cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed: %1 renders at once, though it cannot be previewed with this data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its wait lets the data settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address is a host and a port, such as 10.0.0.1:8080.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration such as 30s or 1m30s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version such as 1.11.3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a cluster with Nomad first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the file in a git repository first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the errors under Problems first: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write these policies to Consul at %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One application: its groups of tasks, and how they are scheduled and updated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition that a node must meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition that makes a node more or less attractive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads allocations over the values of a node&apos;s fact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free key and value pairs. Tasks see those of the job, group and task as NOMAD_META_*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a new version replaces the running one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a failed allocation is tried again on another node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How allocations leave a node that is drained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a task that has ended is started again on the same node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One process or container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the task a Vault token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a secret that ${secret.NAME.KEY} then refers to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers an address and a port under a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network mode and the ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounds and a policy for an autoscaler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which part of Consul the services and templates use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU, memory and devices that the task needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the task&apos;s output is rotated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signed token that says which workload this is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounts one of the group&apos;s volumes into the task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts the task when its checks keep failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that are passed on as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether this is in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it may run. A * matches any text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pool of nodes that it may run on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the process has to end before it is killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal that asks the process to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pause between removing services and stopping tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user that the process runs as.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal to send in the signal mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program&apos;s arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s fact to look at, such as ${attr.kernel.name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the fact is compared with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the two are compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short for the operator &quot;version&quot; with this value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short for the operator &quot;semver&quot; with this value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short for the operator &quot;regexp&quot; with this value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short for the operator &quot;set_contains&quot; with this value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short for the operator &quot;set_contains_all&quot;. Nomad ignores it in a constraint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short for the operator &quot;set_contains_any&quot;. Nomad ignores it in a constraint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many allocations are replaced at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What makes an allocation healthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it must stay healthy before it counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it has to become healthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a failing check holds up a deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the configured clusters to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The protocol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words by which instances can be picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forbids writing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How failed requests are tried again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of the HTTP client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token to send. It is safer in the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How old an answer from a follower may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a blocking query waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What opens an action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What closes an action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fails on a missing map key, rather than printing &lt;no value&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets changes settle before the file is written again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The region whose servers take the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The namespace that the job lives in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job&apos;s ID, if it is not the label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job&apos;s name, if it is not the label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which scheduler runs it: long-lived, until done, or on every node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 1 to 100. A higher one is scheduled first, and may push lower ones out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places all allocations or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks that run together on one node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploys to several regions. It needs Nomad Enterprise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts the job on a schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the job a function that is dispatched with values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Nomad&apos;s web interface shows about the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two allocations share a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two allocations share a value of this fact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad ignores this. Write operator = &quot;is_set&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad ignores this. Write operator = &quot;is_not_set&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From -100 to 100. A negative one avoids the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many allocations run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage that the group&apos;s tasks can mount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens while the node is out of touch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The allocation&apos;s own disk space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer used. See the disconnect block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What runs the task, such as docker, exec or raw_exec.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the task runs, if not with the main tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver&apos;s own settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that is downloaded before the task starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that is rendered before the task starts, and again when its data changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a dispatched job&apos;s payload is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the task a storage plugin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When this task ends, the others are stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad&apos;s own mark for Connect tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command that an operator can run in the task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the task may run. It needs Nomad Enterprise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the main tasks, after they have started, or after they have ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps running beside the main tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name that others look it up by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tags while the allocation is a canary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets others change the tags in Consul.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label of the port to register.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose address is registered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address to register instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test of whether the service works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins Consul&apos;s service mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key and value pairs that are registered with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The meta while the allocation is a canary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further addresses, by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task that this belongs to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its share of DNS answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is registered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consul&apos;s kind of service, for a gateway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it is tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path that an HTTP check asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label of the port to test, if not the service&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the check through the Connect proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose address is tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address to test instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a run may take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The status before the first run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words for whoever reads the check&apos;s status.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name that the certificate must have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts any certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers of the request, each with a list of values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method of the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gRPC service to ask about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaks TLS to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task that a script runs in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many runs in a row must succeed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many runs in a row must fail to make it critical.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many runs in a row must fail to make it a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body of the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many failures in a row cause a restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long after a start failures do not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a warning for healthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>native</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task speaks the mesh&apos;s protocol itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the service a gateway of the mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a proxy beside the service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the task that runs the proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of the gateway&apos;s proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets traffic into the mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets traffic out to services outside the mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries traffic between datacenters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a connection may take to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also listens on the tagged addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A further address to listen on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not listen on the usual address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How Envoy resolves host names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port that takes traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest version of TLS to accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest version of TLS to accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ciphers to accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetches certificates from a secret discovery service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Envoy cluster that serves certificates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate to ask for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service that the traffic goes to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host names that lead to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the headers of requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the headers of responses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most connections at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most requests that may queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most requests at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers to add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers to replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers to drop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of the CA&apos;s certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of the client&apos;s certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of the client&apos;s key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of the proxy, and its upstreams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out the proxy&apos;s own check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the proxy finds the service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port on which the proxy finds the service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths that are reached without the mesh&apos;s TLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service of the mesh that appears on a local port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends all of the group&apos;s traffic through the proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One path to expose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label of the port that takes the requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>destination_name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service to reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peer cluster that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its admin partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it is a service or a prepared query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local port that leads to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its datacenter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local address that leads to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Unix socket that leads to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That socket&apos;s permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which mesh gateway the traffic takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port on which the proxy takes outgoing traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incoming ports that bypass the proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outgoing ports that bypass the proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networks that bypass the proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users whose traffic bypasses the proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not use Consul&apos;s DNS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cpu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU time, in MHz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole cores, for this task alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory, in MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it may use when the node has memory to spare, in MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer used. See ephemeral_disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A device, such as a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps its cores on one NUMA node. It needs Nomad Enterprise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the secrets folder, in MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose network the tasks share: the host&apos;s, a bridge or a CNI network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The DNS settings that the tasks get.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An old form of a static port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port, under a label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host name inside the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments for CNI plugins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search domains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resolver&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed port on the host. Without it, Nomad picks one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port inside the task that it leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the host&apos;s networks it is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets another allocation have the same port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>args</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>affinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strictly the cores must share a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices that must be on that node too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max_files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many files are kept for each stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of each, in MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer used. See disabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throws the output away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label of the group&apos;s volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it appears in the task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether later mounts pass between host and task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How SELinux labels it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whom the token is meant for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the task when the token is renewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the token in the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the token to the secrets folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another place to write it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service that the token is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the token is good for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weight while it is healthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weight while a check warns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time in which the attempts are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many restarts are allowed in the interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pause before a restart, plus up to a quarter more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the last attempt: fail, or wait for the next interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renders the templates afresh at each restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL to download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options of the download, such as its checksum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers of the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it is a file or a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it goes in the task&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives it to the task&apos;s user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer used. See role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Vault role that the task logs in with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not write the token to the secrets folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not renew the token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>namespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The admin partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template in the task&apos;s folder on the client, such as a downloaded one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write, from the task&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template&apos;s text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the task when the file changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command to run in the script mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renders it once, and never again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest random pause before the task is restarted or signalled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s permissions, in octal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the file&apos;s lines as the task&apos;s environment variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fails the task if the script fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long there must be no further change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest that a change is held back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name in the task&apos;s local folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin&apos;s ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which part of the plugin this is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the plugin makes its socket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the plugin mounts volumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least that it may be scaled to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that it may be scaled to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings for the autoscaler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is scaled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the secret is kept: nomad, vault or a plugin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it starts and ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it starts, as a cron expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it ends, as minute and hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 1 to 100: how much this counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share for one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its share of the allocations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of the host, or storage from a CSI plugin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name on the host or in CSI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replacement gets the same volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many nodes and writers may use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a file system or as a block device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it is mounted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each allocation gets its own, with its index added to the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flags of the mount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost_after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long until its allocations count as lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long until the node stops them itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts replacements meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which to keep when the node comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many tries are allowed in the interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pause before the first try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the pause grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never gives up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replacement prefers the same node, and keeps the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the data to a replacement on another node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its size, in MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max_parallel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pause between nodes, for a system job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a deployment may go without a healthy allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many new allocations start beside the old ones first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back to the last good version on failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on by itself once the canaries are healthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the regions take turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One region, and what differs there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many regions deploy at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the others do when one fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count of groups that have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An old form of crons, with one expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it starts, as cron expressions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skips a start while the last run goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>payload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a dispatch must, may or must not have a payload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The meta keys that a dispatch must give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The meta keys that a dispatch may give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A description, in Markdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jar_path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>image_path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers the container&apos;s IPv6 address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credentials for the registry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries without credentials if they fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux capabilities to add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux capabilities to drop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cgroup namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often to try while an old container is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period of the CPU limit, in microseconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds it to its cpu even when the node is idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cores that it may use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices of the host to pass in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the image&apos;s entry point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines for /etc/hosts, each as name:address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls the image at every start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further groups for the user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image&apos;s own health check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a pull may take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs an init process that reaps zombies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The init program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps standard input open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The IPC namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed IPv4 address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed IPv6 address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The isolation on Windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels of the container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An archive in the task&apos;s folder to load the image from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the container&apos;s output goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed MAC address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most memory that it may use, in MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bind mount, volume or tmpfs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An old form of mount, as a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further names in its network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container&apos;s own network mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How readily it is killed when memory runs out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PID namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most processes that it may have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An old way to lead labels to ports inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels of the group&apos;s ports to publish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives it all of the host&apos;s devices and rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes its root file system read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The OCI runtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security options, such as a seccomp profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of /dev/shm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options of the storage driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives it a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The UTS namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver for named volumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind mounts, each as source:target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The working directory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AppArmor profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A soft limit on memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit on memory and swap together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How readily its memory is swapped out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELinux options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which Podman socket to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths that get a tmpfs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths that it may use, each with its rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own cgroups, by controller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own cgroup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client&apos;s variables to hide from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JAR to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options of the JVM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The accelerator, such as kvm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the disk is attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The architecture to emulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks the guest to shut down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens a socket to the guest agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>username</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account&apos;s e-mail address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The registry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks the registry&apos;s certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host_path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path in the container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What may be done with it: r, w and m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logging driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path on the host, or the volume&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options of a bind mount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options of a tmpfs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options of a volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its size, in bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not fill a new volume from the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels of the volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The volume&apos;s driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that is rendered, and again when its data changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A child process that starts once every template has rendered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to reach Consul.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to reach Vault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to reach Nomad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal that makes it read its configuration again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal that makes it end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much it logs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file to write its process ID to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends when any template fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a missing key for an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets one instance render for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delimiters of templates that have none of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs to syslog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the folders above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to run after the file has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends when this template fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the last version, with .bak added to its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions that fail when called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An old name of function_denylist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder to which the file function is confined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signal that makes the child read its files again. Without one, it is restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts from an empty environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further variables, each as NAME=value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns of the only variables to pass on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns of variables to hide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An old name of allowlist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An old name of denylist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that holds the token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP basic authentication.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is wrapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the token alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often a secret without a lease is read again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of a lease after which it is read again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user agent to send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role for logging in from Kubernetes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token for logging in from Kubernetes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where Vault has its Kubernetes login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often to try. Zero is without end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first pause, which then doubles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ca_cert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks the agent&apos;s certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CA&apos;s certificate itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of CA certificates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between keep-alive probes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens a connection for each request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long an idle connection is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most idle connections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most idle connections to one host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a TLS handshake may take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where in Consul&apos;s keys it keeps its locks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a lock outlives its holder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The syslog facility.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size at which a new file is begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The age at which a new file is begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many old files are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the key of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the keys that start with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the service of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the services that start with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the node of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the nodes that start with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the agent of this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the agents of the nodes that start with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the event of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the events that start with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the prepared query of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the prepared queries that start with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the sessions of this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the sessions of the nodes that start with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the identity of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the identities that start with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to tokens and policies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the gossip keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the cluster&apos;s own settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to the mesh&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right to cluster peerings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules within this namespace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules within the namespaces that start with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules within this partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules within the partitions that start with this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is allowed with its intentions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value that whoever runs the job can set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables with only a default each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names for values that are computed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one block for each item of a collection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type that its value must have, such as list(string).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value when nobody gives one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition that its value must meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True for a good value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to say otherwise, as a sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for_each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list, set or map to go through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the current item, if not the block&apos;s type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label of each block, as a list of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each block holds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::app::ClusterActions</name>
    <message>
        <source>There is no keychain, so the tokens of %1 last until you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Capture:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what the open files read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include the &amp;values of Nomad variables and Vault secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot was saved, with gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dev cluster is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the dev cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dev cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dev cluster is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dev cluster lacks some of the data: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dev cluster has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::app::CommandPalette</name>
    <message>
        <source>Commands and Symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command, or @ for a symbol</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::app::ConnectDialog</name>
    <message>
        <source>Previews only read. Tokens go to the system&apos;s keychain, never to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a name to keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;est Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Profile:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not contacted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Token:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Datacenter:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Region:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Namespace:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;CA certificate:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client cert&amp;ificate:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client &amp;key:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Server name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address&apos;s host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Verify the server&apos;s certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::app::DataSelector</name>
    <message>
        <source>No data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with what-if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::app::Deployer</name>
    <message>
        <source>Waiting for the cluster to answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a cluster. Choose Cluster &gt; Connect, or Cluster &gt; Start Dev Cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitted version %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan a Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consul has these policies already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policies are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rehearsal is running. Stop it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this config on this machine? It will do the following, as you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rehearse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rehearsal is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rehearsal ended with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::app::DocumentTabs</name>
    <message>
        <source>This unsaved text was recovered. Undo shows it as it was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobspecs and templates (*.nomad *.hcl *.job *.nomad.json *.tf *.tfvars *.tftpl *.tpl *.ctmpl *.tmpl);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving replaces those changes with your text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not saved. Your text is still in the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise they are lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::app::MainWindow</name>
    <message>
        <source>Reveal &amp;Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Data:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Va&amp;riables:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rehearse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates rendered: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not formatted: only HCL without syntax errors can be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder in Which file() Looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untitled.nomad.hcl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Service Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Batch Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Periodic Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ystem Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Empty File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that you open are listed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Faulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forma&amp;t on Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Ne&amp;xt Occurrence, or Duplicate Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format &amp;Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Symbol…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xtract to Variable…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move Text to a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move File into a &amp;Heredoc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mmands…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deutsch (model-translated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets of &amp;Var-Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Working Directory…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ave a Snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Refresh Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;What If…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;Dev Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop &amp;Dev Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Jobwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobwright %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workbench for Nomad jobspecs and consul-template templates.
Free software under the GNU General Public License, version 3 or later.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::app::VariableSetSelector</name>
    <message>
        <source>Defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit sets of var-files…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::app::VariableSetsDialog</name>
    <message>
        <source>Sets of Var-Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets of var-files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set, such as staging or production, is a list of var-files in which later ones win. Double-click a set to rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Var-Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::app::WelcomePage</name>
    <message>
        <source>See what a Nomad job will do before you run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::BaselineBar</name>
    <message>
        <source>Source of the old side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables of the old side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data of the old side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployed job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without what-if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;This Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Saved File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Last &amp;Commit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Git &amp;Revision…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a Revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Revision:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Job &amp;Deployed in Nomad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Files of a Running &amp;Allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A F&amp;older of Rendered Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One &amp;Group Against Another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Two Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Old side:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New side:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;Snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::Canvas</name>
    <message>
        <source>Visual editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Insert to add a job, or drag one here from the palette.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repeat for Each…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat for Each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;For each item of:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list or a map, such as var.regions. Inside the block, %1.key and %1.value are the current item.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::ClusterPanel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose data above, or add a what-if change to start from an empty cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What-if changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a key or an instance to see what a change would do. The cluster is never touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a what-if change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the selected or the last change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back every change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the data with these changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Insert the Call That Reads It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;What If…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If It Were &amp;Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If Its Check &amp;Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What If It Were &amp;Removed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::CodeEditor</name>
    <message>
        <source>Source code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::DiffText</name>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::DiffView</name>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous change (Alt+Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next change (Alt+Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options of the diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore &amp;White Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read the Old Side Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file to compare it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No differences. Edit the file, or choose another old side above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets are masked on both sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch, Markdown or JSON (*.diff *.patch *.md *.json)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::EditorPage</name>
    <message>
        <source>The cards are from before the syntax errors listed under Problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has changed on disk, and you have unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::EnvironmentView</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where node attributes come from. Real nodes are listed when the data includes Nomad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a task to the job, and its environment appears here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::EvaluatedView</name>
    <message>
        <source>Form of the evaluated job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanded HCL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluated job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a value to see its source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::FieldControl</name>
    <message>
        <source>such as 30s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One item on a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a duration with a unit, such as 90s or 1h30m.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::FieldRow</name>
    <message>
        <source>More about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rendered file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It renders as:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit as &amp;Expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Promote to Variable…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote to Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::FilesPanel</name>
    <message>
        <source>Open Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::FindBar</name>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::FormDialog</name>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::GraphView</name>
    <message>
        <source>Run order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of a job&apos;s tasks and templates appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as SVG or PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a cycle: its arrows are red and dashed. The Timeline shows what comes of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first tasks of this large job are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::Inspector</name>
    <message>
        <source>Select the block around this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;ll fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a card, or put the cursor in a block, to see its fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete This Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the schema, and kept as it is:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::KeyValueTable</name>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is an expression</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a job block, and its groups and tasks appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::Palette</name>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::PolicyView</name>
    <message>
        <source>Plan and Apply…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it to the connected Consul</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consul ACL policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policies (*.hcl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Consul rules that a file&apos;s templates and services need appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a cluster to see which of these your token lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your token has all of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your token lacks: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::PreviewPane</name>
    <message>
        <source>Rendered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: this is the last result before the errors listed under Problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete: the file has errors, listed under Problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: %1. Jobwright keeps trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: waiting for the cluster to answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the job that reads this file to see the effect of your edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file names a cluster of its own, which is not contacted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::ProblemsPanel</name>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply &amp;Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems. Any that come up as you type are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::RenderedView</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show w&amp;hitespace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the template reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rendered file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job has no templates. Add a template block to a task, and its file appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job&apos;s rendered files appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: this is the last good output. Now it fails: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the cluster to answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be previewed, as it computes with a placeholder: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secrets are masked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dashed values are samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give This Key a Value…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give It a Value…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Nomad job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as a Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template text, line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2, line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derives from a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample: the real value is known only when the task runs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::RunPanel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan and allocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan shows what Nomad would do with the job, and Run does it. With no cluster, choose Cluster &gt; Start Dev Cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events and logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nomad can place every allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::TimelineChart</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a jobspec or a consul-template config to see what starts when.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::TimelineView</name>
    <message>
        <source>At the time cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an event at the time cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as SVG or PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in a lane to see its files and environment at that moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment from templates, as read at %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as written at %2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How &amp;Tasks Behave…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::VariablesPanel</name>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no variables. Declare one with a variable block.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::editor::VisualEditing</name>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::model::DataChoice</name>
    <message>
        <source>No data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>jobwright::model::Differ</name>
    <message>
        <source>saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deployed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without what-if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>editor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Renders against this snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workbench for Nomad jobspecs and consul-template templates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobspecs, templates, configs or folders.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
