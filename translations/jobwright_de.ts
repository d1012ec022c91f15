<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ChangeFields</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Instance or item:</source>
        <translation>&amp;Instanz oder Eintrag:</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Wert:</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Adresse:</translation>
    </message>
    <message>
        <source>&amp;Tags:</source>
        <translation>&amp;Tags:</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>&amp;Status:</source>
        <translation>&amp;Status:</translation>
    </message>
    <message>
        <source>Set a key</source>
        <translation>Schlüssel setzen</translation>
    </message>
    <message>
        <source>Delete a key</source>
        <translation>Schlüssel löschen</translation>
    </message>
    <message>
        <source>Add an instance</source>
        <translation>Instanz hinzufügen</translation>
    </message>
    <message>
        <source>Remove an instance</source>
        <translation>Instanz entfernen</translation>
    </message>
    <message>
        <source>Change an instance&apos;s health</source>
        <translation>Zustand einer Instanz ändern</translation>
    </message>
    <message>
        <source>Set an item of a Nomad variable</source>
        <translation>Eintrag einer Nomad-Variablen setzen</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>&amp;Change:</source>
        <translation>&amp;Änderung:</translation>
    </message>
</context>
<context>
    <name>ClusterTree</name>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Nomad variables</source>
        <translation>Nomad-Variablen</translation>
    </message>
    <message>
        <source>Nomad services</source>
        <translation>Nomad-Dienste</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>lädt</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>There are more. Filter to find them.</source>
        <translation>Es gibt weitere. Der Filter findet sie.</translation>
    </message>
    <message>
        <source>%1 of %2 healthy</source>
        <translation>%1 von %2 gesund</translation>
    </message>
</context>
<context>
    <name>DiffLayout</name>
    <message>
        <source>(no line end)</source>
        <translation>(kein Zeilenende)</translation>
    </message>
    <message>
        <source>Unchanged lines: %1</source>
        <translation>Unveränderte Zeilen: %1</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>A Shop in Three Regions</source>
        <translation>Ein Shop in drei Regionen</translation>
    </message>
    <message>
        <source>Edit anything, and watch Rendered follow.</source>
        <translation>Ändern Sie etwas, und die Ausgabe folgt.</translation>
    </message>
    <message>
        <source>A Child That Starts Before Its Config</source>
        <translation>Ein Kindprozess startet vor seiner Konfiguration</translation>
    </message>
    <message>
        <source>In the Timeline, consul-template 0.20.0 starts pgpool ahead of the render.</source>
        <translation>In der Zeitleiste startet consul-template 0.20.0 pgpool vor dem Rendern.</translation>
    </message>
    <message>
        <source>A Task That Waits for Itself</source>
        <translation>Ein Task wartet auf sich selbst</translation>
    </message>
    <message>
        <source>Run order shows the cycle that leaves ZooKeeper&apos;s variable empty.</source>
        <translation>Der Ablauf zeigt den Zyklus, durch den ZooKeepers Variable leer bleibt.</translation>
    </message>
    <message>
        <source>A Mistyped Datacenter</source>
        <translation>Ein vertipptes Rechenzentrum</translation>
    </message>
    <message>
        <source>Problems names the datacenters that exist, before any policy is written.</source>
        <translation>Probleme nennt die vorhandenen Rechenzentren, bevor eine Richtlinie geschrieben wird.</translation>
    </message>
    <message>
        <source>An Unevaluated Iterator</source>
        <translation>Ein nicht ausgewerteter Iterator</translation>
    </message>
    <message>
        <source>Evaluated shows the reference that reaches Nomad as it is.</source>
        <translation>Die Auswertung zeigt den Verweis, der Nomad unverändert erreicht.</translation>
    </message>
    <message>
        <source>A List Where a String Belongs</source>
        <translation>Eine Liste statt einer Zeichenkette</translation>
    </message>
    <message>
        <source>Problems points at the variable, and Ctrl+. joins it.</source>
        <translation>Probleme zeigt auf die Variable, und Strg+. verbindet ihre Elemente.</translation>
    </message>
</context>
<context>
    <name>Presentation</name>
    <message>
        <source>%1, made by a dynamic block as %2</source>
        <translation>%1, von einem dynamischen Block als %2 erzeugt</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>rendered</source>
        <translation>gerendert</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>lädt</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>your override</source>
        <translation>von Ihnen gesetzt</translation>
    </message>
    <message>
        <source>Double-click to give it a value</source>
        <translation>Ein Doppelklick gibt ihr einen Wert</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>placeholder</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>sample value; set it under Environment</source>
        <translation>Beispielwert; unter Umgebung zu setzen</translation>
    </message>
    <message>
        <source>Nomad</source>
        <translation>Nomad</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>meta</source>
        <translation>meta</translation>
    </message>
    <message>
        <source>env block</source>
        <translation>env-Block</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>%1, sample</source>
        <translation>%1, Beispiel</translation>
    </message>
    <message>
        <source>Set by the job</source>
        <translation>Vom Job gesetzt</translation>
    </message>
    <message>
        <source>Set by Nomad</source>
        <translation>Von Nomad gesetzt</translation>
    </message>
    <message>
        <source>Node, for templates only</source>
        <translation>Knoten, nur für Vorlagen</translation>
    </message>
    <message>
        <source>A sample value. Double-click to set it; empty it to go back.</source>
        <translation>Ein Beispielwert. Ein Doppelklick setzt ihn; ein leerer Wert stellt ihn wieder her.</translation>
    </message>
    <message>
        <source>Made from the sample %1.</source>
        <translation>Aus dem Beispielwert %1 gebildet.</translation>
    </message>
    <message>
        <source>Jobwright&apos;s own environment</source>
        <translation>Jobwrights eigene Umgebung</translation>
    </message>
</context>
<context>
    <name>Refactorings</name>
    <message>
        <source>Go to Line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>&amp;Line:</source>
        <translation>&amp;Zeile:</translation>
    </message>
    <message>
        <source>Put the cursor on a variable or a local first.</source>
        <translation>Setzen Sie den Cursor zuerst auf eine Variable oder einen lokalen Wert.</translation>
    </message>
    <message>
        <source>This file does not declare %1.</source>
        <translation>Diese Datei deklariert %1 nicht.</translation>
    </message>
    <message>
        <source>Nothing uses %1.</source>
        <translation>Nichts verwendet %1.</translation>
    </message>
    <message>
        <source>Lines that use %1: %2</source>
        <translation>Zeilen, die %1 verwenden: %2</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Extract to Variable</source>
        <translation>In Variable auslagern</translation>
    </message>
    <message>
        <source>Move Text to a File</source>
        <translation>Text in eine Datei verschieben</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>&amp;Datei:</translation>
    </message>
</context>
<context>
    <name>ScenarioEditing</name>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>&amp;What happens:</source>
        <translation>Was &amp;geschieht:</translation>
    </message>
    <message>
        <source>Stop the job</source>
        <translation>Job anhalten</translation>
    </message>
    <message>
        <source>A task crashes</source>
        <translation>Ein Task stürzt ab</translation>
    </message>
    <message>
        <source>Consul is lost</source>
        <translation>Consul fällt aus</translation>
    </message>
    <message>
        <source>Deploy a new version</source>
        <translation>Neue Version ausrollen</translation>
    </message>
    <message>
        <source>Promote the canaries</source>
        <translation>Canaries übernehmen</translation>
    </message>
    <message>
        <source>Ti&amp;me:</source>
        <translation>&amp;Zeit:</translation>
    </message>
    <message>
        <source>&amp;Task:</source>
        <translation>&amp;Task:</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>&amp;Dauer:</translation>
    </message>
    <message>
        <source>How a Task Behaves</source>
        <translation>Verhalten eines Tasks</translation>
    </message>
    <message>
        <source>&amp;Starts in:</source>
        <translation>&amp;Startet in:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>&amp;Healthy after:</source>
        <translation>&amp;Gesund nach:</translation>
    </message>
    <message>
        <source>&amp;Runs for:</source>
        <translation>&amp;Läuft für:</translation>
    </message>
    <message>
        <source>Until it is stopped</source>
        <translation>Bis er angehalten wird</translation>
    </message>
    <message>
        <source>E&amp;xit code:</source>
        <translation>E&amp;xit-Code:</translation>
    </message>
    <message>
        <source>Whose Rules Apply</source>
        <translation>Wessen Regeln gelten</translation>
    </message>
    <message>
        <source>&amp;Nomad:</source>
        <translation>&amp;Nomad:</translation>
    </message>
    <message>
        <source>&amp;consul-template:</source>
        <translation>&amp;consul-template:</translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>Scenarios (*.json)</source>
        <translation>Szenarien (*.json)</translation>
    </message>
    <message>
        <source>The scenario cannot be used.</source>
        <translation>Das Szenario ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>&amp;Edit Event…</source>
        <translation>Ereignis &amp;bearbeiten …</translation>
    </message>
    <message>
        <source>&amp;Remove Event</source>
        <translation>Ereignis &amp;entfernen</translation>
    </message>
    <message>
        <source>How &amp;Tasks Behave…</source>
        <translation>Verhalten der &amp;Tasks …</translation>
    </message>
    <message>
        <source>Take the &amp;Measured Durations</source>
        <translation>&amp;Gemessene Dauern übernehmen</translation>
    </message>
    <message>
        <source>&amp;Versions…</source>
        <translation>&amp;Versionen …</translation>
    </message>
    <message>
        <source>With the Other Open &amp;Jobs</source>
        <translation>Mit den anderen offenen &amp;Jobs</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter …</translation>
    </message>
    <message>
        <source>&amp;Back to the Assumptions</source>
        <translation>&amp;Zurück zu den Annahmen</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Alles zeigen</translation>
    </message>
</context>
<context>
    <name>backend</name>
    <message>
        <source>This rule needs a name and a block: %1 &quot;name&quot; { policy = &quot;read&quot; }.</source>
        <translation>Diese Regel braucht einen Namen und einen Block: %1 &quot;name&quot; { policy = &quot;read&quot; }.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an access level here. Choose from: %2.</source>
        <translation>&quot;%1&quot; ist hier keine Zugriffsstufe. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>This rule has no name and no block: %1 = &quot;read&quot;.</source>
        <translation>Diese Regel hat weder Namen noch Block: %1 = &quot;read&quot;.</translation>
    </message>
    <message>
        <source>This rule needs a policy, such as policy = &quot;read&quot;.</source>
        <translation>Diese Regel braucht eine policy, etwa policy = &quot;read&quot;.</translation>
    </message>
    <message>
        <source>A * is no wildcard here. A rule that ends in _prefix matches the start of a name.</source>
        <translation>Ein * ist hier kein Platzhalter. Eine Regel auf _prefix vergleicht den Anfang eines Namens.</translation>
    </message>
    <message>
        <source>Consul knows no &quot;%1&quot; here, and would silently ignore it.</source>
        <translation>Consul kennt hier kein &quot;%1&quot; und würde es stillschweigend ignorieren.</translation>
    </message>
    <message>
        <source>registers %1</source>
        <translation>registriert %1</translation>
    </message>
    <message>
        <source>no data source is chosen</source>
        <translation>keine Datenquelle ist gewählt</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>absent; did you mean &quot;%1&quot;?</source>
        <translation>nicht vorhanden; meinten Sie &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>keyword</source>
        <translation>Schlüsselwort</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>One of: %1</source>
        <translation>Eines von: %1</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Vorgabe: %1</translation>
    </message>
    <message>
        <source>not known yet</source>
        <translation>noch unbekannt</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>consul-template renders this before the task starts, and again when its data changes.</source>
        <translation>consul-template rendert dies vor dem Start des Tasks und erneut, wenn sich die Daten ändern.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>Nothing resolves this in a template, so it stays text.</source>
        <translation>In einer Vorlage löst nichts dies auf, es bleibt also Text.</translation>
    </message>
    <message>
        <source>The client resolves this when the task starts.</source>
        <translation>Der Client löst dies beim Start des Tasks auf.</translation>
    </message>
    <message>
        <source>HCL evaluates this when the job is submitted.</source>
        <translation>HCL wertet dies beim Einreichen des Jobs aus.</translation>
    </message>
    <message>
        <source>Terraform evaluates this when it plans.</source>
        <translation>Terraform wertet dies beim Planen aus.</translation>
    </message>
    <message>
        <source>Only HCL without syntax errors can be edited visually.</source>
        <translation>Nur HCL ohne Syntaxfehler lässt sich visuell bearbeiten.</translation>
    </message>
    <message>
        <source>That block is no longer there.</source>
        <translation>Diesen Block gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Only whole blocks of HCL can be added.</source>
        <translation>Nur ganze HCL-Blöcke lassen sich hinzufügen.</translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block does not belong here.</source>
        <translation>Ein &quot;%1&quot;-Block gehört nicht hierher.</translation>
    </message>
    <message>
        <source>Only one &quot;%1&quot; block is allowed here.</source>
        <translation>Hier ist nur ein &quot;%1&quot;-Block erlaubt.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>This block has no name of its own. A dynamic block&apos;s come from its labels.</source>
        <translation>Dieser Block hat keinen eigenen Namen. Die eines dynamischen Blocks stammen aus labels.</translation>
    </message>
    <message>
        <source>There is already a %1 named &quot;%2&quot;.</source>
        <translation>Der Name &quot;%2&quot; ist schon vergeben (%1).</translation>
    </message>
    <message>
        <source>A port&apos;s label has only letters, digits, - and _.</source>
        <translation>Das Label eines Ports enthält nur Buchstaben, Ziffern, - und _.</translation>
    </message>
    <message>
        <source>This block cannot be repeated.</source>
        <translation>Dieser Block lässt sich nicht wiederholen.</translation>
    </message>
    <message>
        <source>This is not an expression. Write a list such as [&quot;a&quot;, &quot;b&quot;], or name a variable.</source>
        <translation>Das ist kein Ausdruck. Schreiben Sie eine Liste wie [&quot;a&quot;, &quot;b&quot;], oder nennen Sie eine Variable.</translation>
    </message>
    <message>
        <source>A service or a check connects to a port of its group, and a mount to a volume.</source>
        <translation>Ein Dienst oder eine Prüfung gehört an einen Port der eigenen Gruppe, eine Einbindung an ein Volume.</translation>
    </message>
    <message>
        <source>A name here starts with a letter or _, and goes on with letters, digits, _ and -.</source>
        <translation>Ein Name beginnt hier mit einem Buchstaben oder _, gefolgt von Buchstaben, Ziffern, _ und -.</translation>
    </message>
    <message>
        <source>This is more than one expression.</source>
        <translation>Das ist mehr als ein Ausdruck.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already set in this block.</source>
        <translation>&quot;%1&quot; ist in diesem Block schon gesetzt.</translation>
    </message>
    <message>
        <source>Next instance</source>
        <translation>Nächste Instanz</translation>
    </message>
    <message>
        <source>A dynamic block that makes %1</source>
        <translation>Ein dynamischer Block, der %1 erzeugt</translation>
    </message>
    <message>
        <source>Previous instance</source>
        <translation>Vorige Instanz</translation>
    </message>
    <message>
        <source>Collapse or expand</source>
        <translation>Ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Nomad service</source>
        <translation>Nomad-Dienst</translation>
    </message>
    <message>
        <source>check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>upstream</source>
        <translation>Upstream</translation>
    </message>
    <message>
        <source>rendered</source>
        <translation>gerendert</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>scheitert</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 Kerne</translation>
    </message>
    <message>
        <source>mount</source>
        <translation>Einbindung</translation>
    </message>
    <message>
        <source>main</source>
        <translation>Haupt</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Docker task</source>
        <translation>Docker-Task</translation>
    </message>
    <message>
        <source>A container, with its image and resources.</source>
        <translation>Ein Container mit Image und Ressourcen.</translation>
    </message>
    <message>
        <source>HTTP service with check</source>
        <translation>HTTP-Dienst mit Prüfung</translation>
    </message>
    <message>
        <source>Registers a port, and tests it every ten seconds.</source>
        <translation>Registriert einen Port und prüft ihn alle zehn Sekunden.</translation>
    </message>
    <message>
        <source>Env template from Consul</source>
        <translation>Env-Vorlage aus Consul</translation>
    </message>
    <message>
        <source>Gives the task variables from Consul&apos;s keys.</source>
        <translation>Gibt dem Task Variablen aus Consuls Schlüsseln.</translation>
    </message>
    <message>
        <source>Migration prestart task</source>
        <translation>Prestart-Task für Migration</translation>
    </message>
    <message>
        <source>Runs to its end before the main tasks start.</source>
        <translation>Läuft zu Ende, bevor die Haupttasks starten.</translation>
    </message>
    <message>
        <source>Log sidecar</source>
        <translation>Log-Sidecar</translation>
    </message>
    <message>
        <source>Runs beside the main tasks, and reads their output.</source>
        <translation>Läuft neben den Haupttasks und liest ihre Ausgabe.</translation>
    </message>
    <message>
        <source>This needs a jobspec without syntax errors.</source>
        <translation>Dafür ist eine Jobspec ohne Syntaxfehler nötig.</translation>
    </message>
    <message>
        <source>A variable&apos;s name starts with a letter or _, and goes on with letters, digits, _ and -.</source>
        <translation>Der Name einer Variablen beginnt mit einem Buchstaben oder _, gefolgt von Buchstaben, Ziffern, _ und -.</translation>
    </message>
    <message>
        <source>The name %1.%2 is taken.</source>
        <translation>Der Name %1.%2 ist vergeben.</translation>
    </message>
    <message>
        <source>Put the cursor on an argument of the job, in a jobspec without syntax errors.</source>
        <translation>Setzen Sie den Cursor auf ein Argument des Jobs, in einer Jobspec ohne Syntaxfehler.</translation>
    </message>
    <message>
        <source>Select a whole expression, or nothing.</source>
        <translation>Wählen Sie einen ganzen Ausdruck aus, oder nichts.</translation>
    </message>
    <message>
        <source>This depends on %1, which exists only here.</source>
        <translation>Dies hängt von %1 ab, das es nur hier gibt.</translation>
    </message>
    <message>
        <source>Only text without variables can move, since file() loads a file as it is.</source>
        <translation>Nur Text ohne Variablen lässt sich verschieben, denn file() lädt eine Datei unverändert.</translation>
    </message>
    <message>
        <source>This argument is not a call of file() that loads one file.</source>
        <translation>Dieses Argument ist kein Aufruf von file(), der eine einzelne Datei lädt.</translation>
    </message>
    <message>
        <source>A tcp listener cannot route to &quot;*&quot;.</source>
        <translation>Ein tcp-Listener kann nicht an &quot;*&quot; weiterleiten.</translation>
    </message>
    <message>
        <source>Only a named service of an HTTP listener can have hosts.</source>
        <translation>Nur ein benannter Dienst eines HTTP-Listeners kann hosts haben.</translation>
    </message>
    <message>
        <source>cert_file and key_file go together.</source>
        <translation>cert_file und key_file gehören zusammen.</translation>
    </message>
    <message>
        <source>This needs a ca_file too.</source>
        <translation>Dazu gehört auch ein ca_file.</translation>
    </message>
    <message>
        <source>A gateway has exactly one of the blocks ingress, terminating and mesh.</source>
        <translation>Ein Gateway hat genau einen der Blöcke ingress, terminating und mesh.</translation>
    </message>
    <message>
        <source>upstream that listens at the address</source>
        <translation>Upstream, der an der Adresse lauscht</translation>
    </message>
    <message>
        <source>A user ID is a number up to 65535.</source>
        <translation>Eine Benutzer-ID ist eine Zahl bis 65535.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a network such as 10.0.0.0/16.</source>
        <translation>&quot;%1&quot; ist kein Netz wie 10.0.0.0/16.</translation>
    </message>
    <message>
        <source>A gateway needs exactly one network in its group, in bridge, host or cni mode.</source>
        <translation>Ein Gateway braucht genau ein Netzwerk in seiner Gruppe, im Modus bridge, host oder cni.</translation>
    </message>
    <message>
        <source>A sidecar needs exactly one network in its group, in bridge or cni mode.</source>
        <translation>Ein Sidecar braucht genau ein Netzwerk in seiner Gruppe, im Modus bridge oder cni.</translation>
    </message>
    <message>
        <source>A connect block has exactly one of native = true, sidecar_service and gateway.</source>
        <translation>Ein connect-Block hat genau eines von native = true, sidecar_service und gateway.</translation>
    </message>
    <message>
        <source>A native Connect service must name one of the group&apos;s tasks, unless there is only one.</source>
        <translation>Ein nativer Connect-Dienst muss einen Task der Gruppe nennen, sofern es mehrere gibt.</translation>
    </message>
    <message>
        <source>%1 is a block, or a list of objects.</source>
        <translation>%1 ist ein Block oder eine Liste von Objekten.</translation>
    </message>
    <message>
        <source>there can be only one %1 block.</source>
        <translation>es darf nur einen %1-Block geben.</translation>
    </message>
    <message>
        <source>its config needs &quot;%1&quot;.</source>
        <translation>seine config braucht &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A volume whose type is neither host nor csi is dropped.</source>
        <translation>Ein Volume, dessen Typ weder host noch csi ist, wird verworfen.</translation>
    </message>
    <message>
        <source>A reader-only volume needs read_only = true.</source>
        <translation>Ein Volume nur für Leser braucht read_only = true.</translation>
    </message>
    <message>
        <source>A system or sysbatch job cannot have per_alloc volumes.</source>
        <translation>Ein system- oder sysbatch-Job kann keine per_alloc-Volumes haben.</translation>
    </message>
    <message>
        <source>A group with canaries cannot have per_alloc volumes.</source>
        <translation>Eine Gruppe mit Canaries kann keine per_alloc-Volumes haben.</translation>
    </message>
    <message>
        <source>A volume cannot be both per_alloc and sticky.</source>
        <translation>Ein Volume kann nicht zugleich per_alloc und sticky sein.</translation>
    </message>
    <message>
        <source>A host volume cannot have mount_options.</source>
        <translation>Ein Host-Volume kann keine mount_options haben.</translation>
    </message>
    <message>
        <source>A host volume&apos;s access mode is one of the single-node ones.</source>
        <translation>Der Zugriffsmodus eines Host-Volumes ist einer der single-node-Modi.</translation>
    </message>
    <message>
        <source>A CSI volume cannot be sticky.</source>
        <translation>Ein CSI-Volume kann nicht sticky sein.</translation>
    </message>
    <message>
        <source>A block device cannot have mount_options.</source>
        <translation>Ein Blockgerät kann keine mount_options haben.</translation>
    </message>
    <message>
        <source>With a count above 1, this access mode needs per_alloc = true.</source>
        <translation>Bei einem count über 1 braucht dieser Zugriffsmodus per_alloc = true.</translation>
    </message>
    <message>
        <source>Port %1 is already reserved in this group.</source>
        <translation>Port %1 ist in dieser Gruppe schon reserviert.</translation>
    </message>
    <message>
        <source>This is not a valid host name.</source>
        <translation>Das ist kein gültiger Hostname.</translation>
    </message>
    <message>
        <source>Collisions can be ignored only in the host network mode.</source>
        <translation>Kollisionen lassen sich nur im Netzwerkmodus host ignorieren.</translation>
    </message>
    <message>
        <source>A CNI argument cannot hold a semicolon.</source>
        <translation>Ein CNI-Argument darf kein Semikolon enthalten.</translation>
    </message>
    <message>
        <source>A group&apos;s name cannot be empty or hold a null character.</source>
        <translation>Der Name einer Gruppe darf weder leer sein noch ein Nullzeichen enthalten.</translation>
    </message>
    <message>
        <source>A system job runs once on each node, so its count cannot be above 1.</source>
        <translation>Ein system-Job läuft einmal je Knoten, sein count darf also nicht über 1 liegen.</translation>
    </message>
    <message>
        <source>A group can have only one leader.</source>
        <translation>Eine Gruppe kann nur einen Leader haben.</translation>
    </message>
    <message>
        <source>With wait set, version 0.20.0 starts this child before its files exist.</source>
        <translation>Mit wait startet Version 0.20.0 diesen Kindprozess, bevor seine Dateien existieren.</translation>
    </message>
    <message>
        <source>With two waiting templates, this version never starts the child.</source>
        <translation>Mit zwei wartenden Vorlagen startet diese Version den Kindprozess nie.</translation>
    </message>
    <message>
        <source>A job needs a name.</source>
        <translation>Ein Job braucht einen Namen.</translation>
    </message>
    <message>
        <source>A job&apos;s ID cannot hold a space or a null character.</source>
        <translation>Die ID eines Jobs darf weder Leerzeichen noch Nullzeichen enthalten.</translation>
    </message>
    <message>
        <source>A job&apos;s name cannot be empty or hold a null character.</source>
        <translation>Der Name eines Jobs darf weder leer sein noch ein Nullzeichen enthalten.</translation>
    </message>
    <message>
        <source>A datacenter&apos;s name cannot be empty.</source>
        <translation>Der Name eines Rechenzentrums darf nicht leer sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be both required and optional.</source>
        <translation>&quot;%1&quot; kann nicht zugleich erforderlich und optional sein.</translation>
    </message>
    <message>
        <source>Only a batch or sysbatch job can be %1.</source>
        <translation>Nur ein batch- oder sysbatch-Job kann %1 sein.</translation>
    </message>
    <message>
        <source>The description can be at most 1,000 bytes long.</source>
        <translation>Die Beschreibung darf höchstens 1.000 Bytes lang sein.</translation>
    </message>
    <message>
        <source>No node is in this datacenter; the nodes are in %1.</source>
        <translation>Kein Knoten steht in diesem Rechenzentrum; die Knoten stehen in %1.</translation>
    </message>
    <message>
        <source>No node is in this pool; the nodes are in %1.</source>
        <translation>Kein Knoten gehört zu diesem Pool; die Knoten gehören zu %1.</translation>
    </message>
    <message>
        <source>No node has the %1 driver.</source>
        <translation>Kein Knoten hat den Treiber %1.</translation>
    </message>
    <message>
        <source>Without ${ } this is plain text, not a fact of the node. Write ${%1}.</source>
        <translation>Ohne ${ } ist dies bloßer Text, kein Merkmal des Knotens. Schreiben Sie ${%1}.</translation>
    </message>
    <message>
        <source>No node has %1.</source>
        <translation>Kein Knoten hat %1.</translation>
    </message>
    <message>
        <source>No node has this value for %1; they have %2.</source>
        <translation>Kein Knoten hat diesen Wert für %1; sie haben %2.</translation>
    </message>
    <message>
        <source>The task will fail, because this is a folder. Name the file to write.</source>
        <translation>Der Task wird scheitern, denn dies ist ein Ordner. Nennen Sie die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>Nothing in the task names this file. To make its lines the task&apos;s variables, set env = true.</source>
        <translation>Nichts im Task nennt diese Datei. Mit env = true werden ihre Zeilen zu Variablen des Tasks.</translation>
    </message>
    <message>
        <source>This is %1 in the task&apos;s folder on the client, and a container sees only local, secrets and alloc of that. Write it below local/, and mount it.</source>
        <translation>Dies ist %1 im Ordner des Tasks auf dem Client, und ein Container sieht davon nur local, secrets und alloc. Schreiben Sie die Datei nach local/, und binden Sie sie ein.</translation>
    </message>
    <message>
        <source>No template writes %1.</source>
        <translation>Keine Vorlage schreibt %1.</translation>
    </message>
    <message>
        <source>it needs five fields (minute, hour, day, month, weekday), or a name such as @daily</source>
        <translation>nötig sind fünf Felder (Minute, Stunde, Tag, Monat, Wochentag) oder ein Name wie @daily</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid %2</source>
        <translation>&quot;%1&quot; ist für das Feld %2 ungültig</translation>
    </message>
    <message>
        <source>Use either cron or crons, not both.</source>
        <translation>Verwenden Sie cron oder crons, nicht beides.</translation>
    </message>
    <message>
        <source>This is not a cron expression: %1.</source>
        <translation>Das ist kein cron-Ausdruck: %1.</translation>
    </message>
    <message>
        <source>This is not a time zone such as &quot;UTC&quot; or &quot;Europe/Berlin&quot;.</source>
        <translation>Das ist keine Zeitzone wie &quot;UTC&quot; oder &quot;Europe/Berlin&quot;.</translation>
    </message>
    <message>
        <source>A constraint&apos;s attribute is ${attr...}, ${meta...}, ${device...} or one of %1.</source>
        <translation>Das Attribut einer Bedingung ist ${attr...}, ${meta...}, ${device...} oder eines von %1.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Das ist kein regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>This is not a %1 constraint such as &quot;&gt;= 1.2.3&quot;.</source>
        <translation>Das ist keine %1-Bedingung wie &quot;&gt;= 1.2.3&quot;.</translation>
    </message>
    <message>
        <source>The value of distinct_property is a count of at least 1.</source>
        <translation>Der Wert von distinct_property ist eine Anzahl von mindestens 1.</translation>
    </message>
    <message>
        <source>The operator %1 takes no value.</source>
        <translation>Der Operator %1 nimmt keinen Wert.</translation>
    </message>
    <message>
        <source>An affinity&apos;s weight cannot be zero.</source>
        <translation>Das Gewicht einer Affinität darf nicht null sein.</translation>
    </message>
    <message>
        <source>The targets&apos; percentages add up to %1, which is more than 100.</source>
        <translation>Die Prozente der Ziele ergeben %1, also mehr als 100.</translation>
    </message>
    <message>
        <source>%1 belongs on a job or a group.</source>
        <translation>%1 gehört an einen Job oder eine Gruppe.</translation>
    </message>
    <message>
        <source>A system job runs on every node, so it cannot have a &quot;%1&quot; block.</source>
        <translation>Ein system-Job läuft auf jedem Knoten und kann daher keinen &quot;%1&quot;-Block haben.</translation>
    </message>
    <message>
        <source>%1 is %2: a bare number counts nanoseconds.</source>
        <translation>%1 ist %2: Eine bloße Zahl zählt Nanosekunden.</translation>
    </message>
    <message>
        <source>%1 counts megabytes, so this asks for %2 terabytes.</source>
        <translation>%1 zählt Megabytes, dies verlangt also %2 Terabytes.</translation>
    </message>
    <message>
        <source>cpu counts megahertz, so this is a sliver of one core. To ask for cores, write cores = %1.</source>
        <translation>cpu zählt Megahertz, dies ist also ein Bruchteil eines Kerns. Für Kerne schreiben Sie cores = %1.</translation>
    </message>
    <message>
        <source>No node has a signal named &quot;%1&quot;, so the job cannot be placed.</source>
        <translation>Kein Knoten kennt ein Signal &quot;%1&quot;, der Job lässt sich also nicht platzieren.</translation>
    </message>
    <message>
        <source>With these permissions the file&apos;s owner cannot read it.</source>
        <translation>Mit diesen Rechten kann der Eigentümer die Datei nicht lesen.</translation>
    </message>
    <message>
        <source>The container does not publish this port, so nothing answers there. Add &quot;%1&quot; to ports in its config.</source>
        <translation>Der Container veröffentlicht diesen Port nicht, dort antwortet also nichts. Ergänzen Sie &quot;%1&quot; unter ports in seiner config.</translation>
    </message>
    <message>
        <source>All of this is taken for the program&apos;s name. Its arguments go in args.</source>
        <translation>All dies gilt als Name des Programms. Seine Argumente gehören in args.</translation>
    </message>
    <message>
        <source>Without change_mode = &quot;signal&quot; the task is restarted, and this signal is never sent.</source>
        <translation>Ohne change_mode = &quot;signal&quot; wird der Task neu gestartet, und dieses Signal wird nie gesendet.</translation>
    </message>
    <message>
        <source>Without change_mode = &quot;script&quot; this never runs.</source>
        <translation>Ohne change_mode = &quot;script&quot; läuft dies nie.</translation>
    </message>
    <message>
        <source>Only one of the two delimiters is changed.</source>
        <translation>Nur eines der beiden Trennzeichen ist geändert.</translation>
    </message>
    <message>
        <source>The task will fail, because a template cannot have both source and data.</source>
        <translation>Der Task wird scheitern, denn eine Vorlage kann nicht zugleich source und data haben.</translation>
    </message>
    <message>
        <source>A poststop task runs once, after all others, so it cannot be a sidecar.</source>
        <translation>Ein poststop-Task läuft einmal, nach allen anderen, und kann daher kein Sidecar sein.</translation>
    </message>
    <message>
        <source>When the leader exits, every other task is stopped, and this one exits as soon as its work is done.</source>
        <translation>Endet der Leader, werden alle anderen Tasks angehalten, und dieser endet, sobald seine Arbeit getan ist.</translation>
    </message>
    <message>
        <source>With no attempts, the mode must be &quot;fail&quot;.</source>
        <translation>Ohne Versuche muss der Modus &quot;fail&quot; sein.</translation>
    </message>
    <message>
        <source>%1 restarts with a delay of %2 do not fit into an interval of %3.</source>
        <translation>%1 Neustarts mit einer Pause von %2 passen nicht in ein Intervall von %3.</translation>
    </message>
    <message>
        <source>Only a template block renders {{ }}, so this stays text. Use a template with env = true.</source>
        <translation>Nur ein template-Block rendert {{ }}, dies bleibt also Text. Verwenden Sie eine Vorlage mit env = true.</translation>
    </message>
    <message>
        <source>No shell expands this, and Nomad needs braces: ${%1}.</source>
        <translation>Keine Shell ersetzt dies, und Nomad braucht Klammern: ${%1}.</translation>
    </message>
    <message>
        <source>${%1} stays text here, because only the jobspec&apos;s own HCL knows its variables. Write it with one $.</source>
        <translation>${%1} bleibt hier Text, denn nur das HCL der Jobspec selbst kennt ihre Variablen. Schreiben Sie es mit einem $.</translation>
    </message>
    <message>
        <source>The client leaves a reference with spaces in it as text. Write ${%1}.</source>
        <translation>Einen Verweis mit Leerzeichen lässt der Client als Text stehen. Schreiben Sie ${%1}.</translation>
    </message>
    <message>
        <source>The client resolves ${%1} before the driver sees it, and fails the task if it has no such variable. For a shell&apos;s own, write $%1.</source>
        <translation>Der Client löst ${%1} vor dem Treiber auf und lässt den Task scheitern, wenn die Variable fehlt. Für eine Variable der Shell schreiben Sie $%1.</translation>
    </message>
    <message>
        <source>%1 must be at least %2.</source>
        <translation>%1 muss mindestens %2 sein.</translation>
    </message>
    <message>
        <source>%1 can be at most %2.</source>
        <translation>%1 darf höchstens %2 sein.</translation>
    </message>
    <message>
        <source>This &quot;%1&quot; block needs a value for &quot;%2&quot;.</source>
        <translation>Dieser &quot;%1&quot;-Block braucht einen Wert für &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>service on this port</source>
        <translation>Dienst an diesem Port</translation>
    </message>
    <message>
        <source>The service&apos;s name &quot;%1&quot; must be at most 63 letters, digits and inner dashes.</source>
        <translation>Der Dienstname &quot;%1&quot; darf aus höchstens 63 Buchstaben, Ziffern und inneren Bindestrichen bestehen.</translation>
    </message>
    <message>
        <source>With an address, the address_mode must be &quot;auto&quot;.</source>
        <translation>Mit einer Adresse muss address_mode &quot;auto&quot; sein.</translation>
    </message>
    <message>
        <source>All the services of a group must use the same provider.</source>
        <translation>Alle Dienste einer Gruppe müssen denselben Provider verwenden.</translation>
    </message>
    <message>
        <source>Only a group&apos;s service can have a connect block.</source>
        <translation>Nur der Dienst einer Gruppe kann einen connect-Block haben.</translation>
    </message>
    <message>
        <source>A service with the nomad provider cannot have a connect block.</source>
        <translation>Ein Dienst mit dem Provider nomad kann keinen connect-Block haben.</translation>
    </message>
    <message>
        <source>Inside a task, this can only name that task.</source>
        <translation>In einem Task kann dies nur diesen Task nennen.</translation>
    </message>
    <message>
        <source>The address mode &quot;driver&quot; is only for a task&apos;s services.</source>
        <translation>Der Adressmodus &quot;driver&quot; gilt nur für Dienste eines Tasks.</translation>
    </message>
    <message>
        <source>The address mode &quot;%1&quot; is only for a group&apos;s services.</source>
        <translation>Der Adressmodus &quot;%1&quot; gilt nur für Dienste einer Gruppe.</translation>
    </message>
    <message>
        <source>The path is relative, such as &quot;/health&quot;, not a whole URL.</source>
        <translation>Der Pfad ist relativ, etwa &quot;/health&quot;, und keine ganze URL.</translation>
    </message>
    <message>
        <source>A %1 check needs a port, on itself or on its service.</source>
        <translation>Eine %1-Prüfung braucht einen Port, bei sich selbst oder bei ihrem Dienst.</translation>
    </message>
    <message>
        <source>check_restart cannot go with on_update = &quot;ignore&quot;.</source>
        <translation>check_restart verträgt sich nicht mit on_update = &quot;ignore&quot;.</translation>
    </message>
    <message>
        <source>With on_update = &quot;ignore_warnings&quot;, check_restart needs ignore_warnings = true.</source>
        <translation>Mit on_update = &quot;ignore_warnings&quot; braucht check_restart ignore_warnings = true.</translation>
    </message>
    <message>
        <source>Nomad&apos;s own checks have no warnings to ignore.</source>
        <translation>Nomads eigene Prüfungen kennen keine Warnungen, die zu ignorieren wären.</translation>
    </message>
    <message>
        <source>With the nomad provider, a check is of type http or tcp.</source>
        <translation>Beim Provider nomad ist eine Prüfung vom Typ http oder tcp.</translation>
    </message>
    <message>
        <source>This is not an HTTP method.</source>
        <translation>Das ist keine HTTP-Methode.</translation>
    </message>
    <message>
        <source>Only a Consul check can have this address mode.</source>
        <translation>Nur eine Consul-Prüfung kann diesen Adressmodus haben.</translation>
    </message>
    <message>
        <source>Only a Consul check can have %1.</source>
        <translation>Nur eine Consul-Prüfung kann %1 haben.</translation>
    </message>
    <message>
        <source>A script check cannot have %1.</source>
        <translation>Eine Skriptprüfung kann %1 nicht haben.</translation>
    </message>
    <message>
        <source>Only an http or grpc check can be exposed.</source>
        <translation>Nur eine http- oder grpc-Prüfung lässt sich freigeben.</translation>
    </message>
    <message>
        <source>Only a check of a group&apos;s service with a Connect sidecar can be exposed.</source>
        <translation>Nur die Prüfung eines Gruppendienstes mit Connect-Sidecar lässt sich freigeben.</translation>
    </message>
    <message>
        <source>A service with a Connect sidecar cannot have a tcp check.</source>
        <translation>Ein Dienst mit Connect-Sidecar kann keine tcp-Prüfung haben.</translation>
    </message>
    <message>
        <source>Only a script or grpc check can name a task.</source>
        <translation>Nur eine script- oder grpc-Prüfung kann einen Task nennen.</translation>
    </message>
    <message>
        <source>Ask for either cpu or cores, not both.</source>
        <translation>Verlangen Sie cpu oder cores, nicht beides.</translation>
    </message>
    <message>
        <source>With cores = 0 there is no default cpu, so set one.</source>
        <translation>Mit cores = 0 gibt es keine Vorgabe für cpu; setzen Sie einen Wert.</translation>
    </message>
    <message>
        <source>A device needs a name, such as &quot;nvidia/gpu&quot;.</source>
        <translation>Ein Gerät braucht einen Namen, etwa &quot;nvidia/gpu&quot;.</translation>
    </message>
    <message>
        <source>The logs of &quot;%1&quot; can take %2 files of %3 MB, which must be less than the ephemeral disk&apos;s %4 MB.</source>
        <translation>Die Logs von &quot;%1&quot; können %2 Dateien zu %3 MB belegen; das muss weniger sein als die %4 MB der ephemeral_disk.</translation>
    </message>
    <message>
        <source>A checksum is md5, sha1, sha256 or sha512, a colon, and the hash in hexadecimal.</source>
        <translation>Eine Prüfsumme besteht aus md5, sha1, sha256 oder sha512, einem Doppelpunkt und dem hexadezimalen Hash.</translation>
    </message>
    <message>
        <source>This path leaves the allocation&apos;s folder.</source>
        <translation>Dieser Pfad verlässt den Ordner der Allokation.</translation>
    </message>
    <message>
        <source>The signal mode needs a change_signal.</source>
        <translation>Der Modus signal braucht ein change_signal.</translation>
    </message>
    <message>
        <source>A signal cannot give a process a new environment, so env = true cannot use the signal mode.</source>
        <translation>Ein Signal gibt einem Prozess keine neue Umgebung, env = true verträgt sich also nicht mit dem Modus signal.</translation>
    </message>
    <message>
        <source>The permissions are an octal number such as &quot;0644&quot;.</source>
        <translation>Die Rechte sind eine Oktalzahl wie &quot;0644&quot;.</translation>
    </message>
    <message>
        <source>min cannot be more than max.</source>
        <translation>min darf nicht größer als max sein.</translation>
    </message>
    <message>
        <source>A secret&apos;s name has only letters, digits and _.</source>
        <translation>Der Name eines Geheimnisses enthält nur Buchstaben, Ziffern und _.</translation>
    </message>
    <message>
        <source>The nomad and vault providers take config, and plugins take env.</source>
        <translation>Die Provider nomad und vault nehmen config, Plugins nehmen env.</translation>
    </message>
    <message>
        <source>An identity&apos;s name has only letters, digits, - and _.</source>
        <translation>Der Name einer Identität enthält nur Buchstaben, Ziffern, - und _.</translation>
    </message>
    <message>
        <source>An audience cannot be empty.</source>
        <translation>Ein Empfänger (aud) darf nicht leer sein.</translation>
    </message>
    <message>
        <source>change_signal and the signal mode go together.</source>
        <translation>change_signal und der Modus signal gehören zusammen.</translation>
    </message>
    <message>
        <source>The default identity cannot have a ttl.</source>
        <translation>Die Standardidentität kann keine ttl haben.</translation>
    </message>
    <message>
        <source>filepath needs file = true.</source>
        <translation>filepath braucht file = true.</translation>
    </message>
    <message>
        <source>stage_publish_base_dir (by default /local/csi) cannot start with mount_dir (by default /csi).</source>
        <translation>stage_publish_base_dir (Vorgabe /local/csi) darf nicht mit mount_dir (Vorgabe /csi) beginnen.</translation>
    </message>
    <message>
        <source>An action&apos;s name has 1 to 128 characters and no spaces.</source>
        <translation>Der Name einer Aktion hat 1 bis 128 Zeichen und keine Leerzeichen.</translation>
    </message>
    <message>
        <source>A task&apos;s name is also its folder&apos;s, so it cannot be empty or &quot;alloc&quot;, or hold a slash.</source>
        <translation>Der Name eines Tasks ist auch der seines Ordners; er darf nicht leer oder &quot;alloc&quot; sein und keinen Schrägstrich enthalten.</translation>
    </message>
    <message>
        <source>A sidecar always asks for cpu, so it cannot ask for cores.</source>
        <translation>Ein Sidecar verlangt immer cpu und kann daher keine cores verlangen.</translation>
    </message>
    <message>
        <source>The kill_timeout of &quot;%1&quot; (%2) cannot be more than progress_deadline (%3).</source>
        <translation>Der kill_timeout von &quot;%1&quot; (%2) darf nicht über progress_deadline (%3) liegen.</translation>
    </message>
    <message>
        <source>template destination</source>
        <translation>Ziel einer Vorlage</translation>
    </message>
    <message>
        <source>The rest cannot be previewed, because this computes with a placeholder: %1.</source>
        <translation>Für den Rest gibt es keine Vorschau, denn dies rechnet mit einem Platzhalter: %1.</translation>
    </message>
    <message>
        <source>the details are hidden, as they may quote a secret</source>
        <translation>die Einzelheiten sind verborgen, da sie ein Geheimnis zitieren könnten</translation>
    </message>
    <message>
        <source>This prints %1.</source>
        <translation>Dies gibt %1 aus.</translation>
    </message>
    <message>
        <source>This upstream has no server, which nginx refuses. Give the range an {{ else }}.</source>
        <translation>Dieser upstream hat keinen server, was nginx ablehnt. Geben Sie dem range ein {{ else }}.</translation>
    </message>
    <message>
        <source>This prints nothing useful, because %1.</source>
        <translation>Dies gibt nichts Brauchbares aus: %1.</translation>
    </message>
    <message>
        <source>%1 is set by a template, and templates do not see each other&apos;s variables.</source>
        <translation>%1 wird von einer Vorlage gesetzt, und Vorlagen sehen die Variablen der anderen nicht.</translation>
    </message>
    <message>
        <source>%1 finds nothing: %2</source>
        <translation>%1 findet nichts: %2</translation>
    </message>
    <message>
        <source>This template&apos;s delimiters are %1 and %2, so this stays text.</source>
        <translation>Die Trennzeichen dieser Vorlage sind %1 und %2, dies bleibt also Text.</translation>
    </message>
    <message>
        <source>The doubled $ keeps ${%1} as text, and only the jobspec&apos;s own HCL knows its variables. Write it with one $.</source>
        <translation>Das doppelte $ lässt ${%1} als Text stehen, und nur das HCL der Jobspec selbst kennt ihre Variablen. Schreiben Sie es mit einem $.</translation>
    </message>
    <message>
        <source>A file is loaded as it is, so ${%1} stays text. Pass the value through meta or env.</source>
        <translation>Eine Datei wird unverändert geladen, ${%1} bleibt also Text. Übergeben Sie den Wert per meta oder env.</translation>
    </message>
    <message>
        <source>The client does not expand ${%1} in a template, so it stays text. Use the env function.</source>
        <translation>Der Client ersetzt ${%1} in einer Vorlage nicht, es bleibt also Text. Verwenden Sie die Funktion env.</translation>
    </message>
    <message>
        <source>This line is not of the form NAME=value, so the task fails once it is rendered.</source>
        <translation>Diese Zeile hat nicht die Form NAME=Wert; der Task scheitert, sobald sie gerendert wird.</translation>
    </message>
    <message>
        <source>An env file is not expanded as a shell would, so the task gets $%1 as text.</source>
        <translation>Eine env-Datei wird nicht wie in einer Shell ausgewertet, der Task erhält also $%1 als Text.</translation>
    </message>
    <message>
        <source>Even inside a word, # starts a comment and cuts the value short. Put the value in quotes.</source>
        <translation>Auch mitten im Wort beginnt # einen Kommentar und kürzt den Wert. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>no such datacenter &quot;%1&quot;; this cluster has %2</source>
        <translation>kein Rechenzentrum &quot;%1&quot;; dieser Cluster hat %2</translation>
    </message>
    <message>
        <source>no ready node is in the job&apos;s datacenters and node pool</source>
        <translation>in den Rechenzentren und dem Pool des Jobs ist kein Knoten bereit</translation>
    </message>
    <message>
        <source>nodes that lack a task&apos;s driver: %1</source>
        <translation>Knoten ohne den Treiber eines Tasks: %1</translation>
    </message>
    <message>
        <source>nodes that do not meet %1: %2</source>
        <translation>Knoten, die %1 nicht erfüllen: %2</translation>
    </message>
    <message>
        <source>nodes of the class %1 that were ruled out: %2</source>
        <translation>ausgeschlossene Knoten der Klasse %1: %2</translation>
    </message>
    <message>
        <source>nodes that have run out of %1: %2</source>
        <translation>Knoten, denen %1 ausgegangen ist: %2</translation>
    </message>
    <message>
        <source>the quota is used up: %1</source>
        <translation>das Kontingent ist aufgebraucht: %1</translation>
    </message>
    <message>
        <source>Group &quot;%1&quot; cannot be placed: %2.</source>
        <translation>Die Gruppe &quot;%1&quot; lässt sich nicht platzieren: %2.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>%1 holds no unencrypted EC or RSA key in PEM form.</source>
        <translation>%1 enthält keinen unverschlüsselten EC- oder RSA-Schlüssel im PEM-Format.</translation>
    </message>
    <message>
        <source>The address must be host:port, or start with http:// or https://. Unix sockets are not supported.</source>
        <translation>Die Adresse muss host:port lauten oder mit http:// oder https:// beginnen. Unix-Sockets werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>The token or namespace holds a line break or another control character.</source>
        <translation>Token oder Namensraum enthalten einen Zeilenumbruch oder ein anderes Steuerzeichen.</translation>
    </message>
    <message>
        <source>%1 is not on PATH. Install it from developer.hashicorp.com/%1/install, or with: micromamba install -c conda-forge %1</source>
        <translation>%1 liegt nicht im PATH. Installieren Sie es von developer.hashicorp.com/%1/install oder mit: micromamba install -c conda-forge %1</translation>
    </message>
    <message>
        <source>%1 has ended: %2</source>
        <translation>%1 wurde beendet: %2</translation>
    </message>
    <message>
        <source>%1 did not become ready: %2</source>
        <translation>%1 wurde nicht bereit: %2</translation>
    </message>
    <message>
        <source>unknown token: Consul says &quot;%1&quot;</source>
        <translation>unbekanntes Token: Consul meldet &quot;%1&quot;</translation>
    </message>
    <message>
        <source>connected, but without node_prefix &quot;&quot; and service_prefix &quot;&quot; this token sees only part of the catalog</source>
        <translation>verbunden, aber ohne node_prefix &quot;&quot; und service_prefix &quot;&quot; sieht dieses Token nur einen Teil des Katalogs</translation>
    </message>
    <message>
        <source>connected; the datacenters are %1</source>
        <translation>verbunden; die Rechenzentren sind %1</translation>
    </message>
    <message>
        <source>no such region &quot;%1&quot;; this cluster has %2</source>
        <translation>keine Region &quot;%1&quot;; dieser Cluster hat %2</translation>
    </message>
    <message>
        <source>unknown token, or one that may not list jobs</source>
        <translation>unbekanntes Token, oder eines, das keine Jobs auflisten darf</translation>
    </message>
    <message>
        <source>connected; the regions are %1</source>
        <translation>verbunden; die Regionen sind %1</translation>
    </message>
    <message>
        <source>unknown token: Vault says &quot;%1&quot;</source>
        <translation>unbekanntes Token: Vault meldet &quot;%1&quot;</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>the reply is not %1&apos;s JSON; check the address</source>
        <translation>die Antwort ist kein JSON von %1; prüfen Sie die Adresse</translation>
    </message>
    <message>
        <source>denied by %1: %2</source>
        <translation>von %1 verweigert: %2</translation>
    </message>
    <message>
        <source>%1 answered with a redirect, which Jobwright does not follow</source>
        <translation>%1 antwortete mit einer Umleitung, der Jobwright nicht folgt</translation>
    </message>
    <message>
        <source>%1 answered %2: %3</source>
        <translation>%1 antwortete mit %2: %3</translation>
    </message>
    <message>
        <source>no address for %1 was given</source>
        <translation>für %1 wurde keine Adresse angegeben</translation>
    </message>
    <message>
        <source>a path with &quot;//&quot;, &quot;.&quot; or &quot;..&quot; in it would read another</source>
        <translation>ein Pfad mit &quot;//&quot;, &quot;.&quot; oder &quot;..&quot; würde einen anderen lesen</translation>
    </message>
    <message>
        <source>denied in part: Consul left out what this token may not read</source>
        <translation>teils verweigert: Consul ließ weg, was dieses Token nicht lesen darf</translation>
    </message>
    <message>
        <source>denied: Consul hides what this token may not read, and it lacks %1</source>
        <translation>verweigert: Consul verbirgt, was dieses Token nicht lesen darf, und ihm fehlt %1</translation>
    </message>
    <message>
        <source>This needs a jobspec that evaluates without errors.</source>
        <translation>Dafür ist eine Jobspec nötig, die sich fehlerfrei auswerten lässt.</translation>
    </message>
    <message>
        <source>Stop &quot;%1&quot; on Nomad at %2?</source>
        <translation>&quot;%1&quot; in Nomad unter %2 anhalten?</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot; on Nomad at %2?</source>
        <translation>&quot;%1&quot; in Nomad unter %2 ausführen?</translation>
    </message>
    <message>
        <source>That is a dev agent.</source>
        <translation>Das ist ein Entwicklungsagent.</translation>
    </message>
    <message>
        <source>That is NOT a dev agent.</source>
        <translation>Das ist KEIN Entwicklungsagent.</translation>
    </message>
    <message>
        <source>The job has changed in Nomad since it was planned, so nothing was submitted. Plan it again.</source>
        <translation>Der Job hat sich seit dem Planen in Nomad geändert, daher wurde nichts eingereicht. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>Nomad does not hand out this file: %1</source>
        <translation>Nomad gibt diese Datei nicht heraus: %1</translation>
    </message>
    <message>
        <source>The policy &quot;%1&quot; has changed in Consul since it was planned, so it was not written. Plan it again.</source>
        <translation>Die Richtlinie &quot;%1&quot; hat sich seit dem Planen in Consul geändert und wurde daher nicht geschrieben. Planen Sie erneut.</translation>
    </message>
    <message>
        <source>Create the policy &quot;%1&quot;.</source>
        <translation>Richtlinie &quot;%1&quot; anlegen.</translation>
    </message>
    <message>
        <source>Update the policy &quot;%1&quot;.</source>
        <translation>Richtlinie &quot;%1&quot; aktualisieren.</translation>
    </message>
    <message>
        <source>The policy &quot;%1&quot; is unchanged.</source>
        <translation>Die Richtlinie &quot;%1&quot; ist unverändert.</translation>
    </message>
    <message>
        <source>cannot reach %1 at %2: %3</source>
        <translation>%1 ist unter %2 nicht erreichbar: %3</translation>
    </message>
    <message>
        <source>this port speaks TLS, so the address must start with https://</source>
        <translation>dieser Port spricht TLS, die Adresse muss also mit https:// beginnen</translation>
    </message>
    <message>
        <source>no reply in %1 seconds</source>
        <translation>keine Antwort in %1 Sekunden</translation>
    </message>
    <message>
        <source>the connection was refused, so nothing listens there</source>
        <translation>die Verbindung wurde abgelehnt, dort lauscht also nichts</translation>
    </message>
    <message>
        <source>its certificate is from an unknown CA; give that CA&apos;s certificate</source>
        <translation>das Zertifikat stammt von einer unbekannten CA; geben Sie deren Zertifikat an</translation>
    </message>
    <message>
        <source>wrong host name: its certificate is for %1; give one of those as the server name</source>
        <translation>falscher Hostname: Das Zertifikat gilt für %1; geben Sie einen davon als Servernamen an</translation>
    </message>
    <message>
        <source>this port does not speak TLS, so the address must start with http://</source>
        <translation>dieser Port spricht kein TLS, die Adresse muss also mit http:// beginnen</translation>
    </message>
    <message>
        <source>it hung up, which it does when the client certificate is missing (%1)</source>
        <translation>die Gegenseite legte auf, wie sie es bei fehlendem Client-Zertifikat tut (%1)</translation>
    </message>
    <message>
        <source>only the what-if changes are known</source>
        <translation>nur die Gedankenspiele sind bekannt</translation>
    </message>
    <message>
        <source>Key %1 is set to &quot;%2&quot;</source>
        <translation>Schlüssel %1 wird auf &quot;%2&quot; gesetzt</translation>
    </message>
    <message>
        <source>Key %1 is deleted</source>
        <translation>Schlüssel %1 wird gelöscht</translation>
    </message>
    <message>
        <source>Instance %1 of %2 is registered at %3:%4</source>
        <translation>Instanz %1 von %2 wird unter %3:%4 registriert</translation>
    </message>
    <message>
        <source>Instance %1 of %2 is removed</source>
        <translation>Instanz %1 von %2 wird entfernt</translation>
    </message>
    <message>
        <source>Instance %1 of %2 turns %3</source>
        <translation>Instanz %1 von %2 wird %3</translation>
    </message>
    <message>
        <source>Item %1 of the variable %2 is set</source>
        <translation>Eintrag %1 der Variablen %2 wird gesetzt</translation>
    </message>
    <message>
        <source>&lt;not captured&gt;</source>
        <translation>&lt;nicht erfasst&gt;</translation>
    </message>
    <message>
        <source>it is not a list</source>
        <translation>es ist keine Liste</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known state or cause</source>
        <translation>&quot;%1&quot; ist kein bekannter Zustand oder Grund</translation>
    </message>
    <message>
        <source>it has no list of answers</source>
        <translation>die Liste der Antworten fehlt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known kind of read</source>
        <translation>&quot;%1&quot; ist keine bekannte Art von Abfrage</translation>
    </message>
    <message>
        <source>an answer has no records</source>
        <translation>einer Antwort fehlen die Datensätze</translation>
    </message>
    <message>
        <source>an entry of a key export needs a key, and a value in Base64</source>
        <translation>ein Eintrag eines Schlüsselexports braucht einen Schlüssel und einen Wert in Base64</translation>
    </message>
    <message>
        <source>This is not a Jobwright snapshot. Make one with: jobwright-cli snapshot -out FILE</source>
        <translation>Das ist kein Jobwright-Abbild. Erstellen Sie eines mit: jobwright-cli snapshot -out DATEI</translation>
    </message>
    <message>
        <source>This snapshot has format version %1, and this Jobwright reads up to version %2. Use a newer Jobwright.</source>
        <translation>Dieses Abbild hat die Formatversion %1, und dieses Jobwright liest bis Version %2. Verwenden Sie ein neueres Jobwright.</translation>
    </message>
    <message>
        <source>The snapshot is damaged at line %1: %2</source>
        <translation>Das Abbild ist in Zeile %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>Of several &quot;%1&quot; blocks in one file, only the last counts.</source>
        <translation>Von mehreren &quot;%1&quot;-Blöcken in einer Datei zählt nur der letzte.</translation>
    </message>
    <message>
        <source>A template has either source or contents.</source>
        <translation>Eine Vorlage hat entweder source oder contents.</translation>
    </message>
    <message>
        <source>the template changed at %1:%2</source>
        <translation>die Vorlage wurde bei %1:%2 geändert</translation>
    </message>
    <message>
        <source>the variable %1 changed</source>
        <translation>die Variable %1 wurde geändert</translation>
    </message>
    <message>
        <source>%1 changed in the environment</source>
        <translation>%1 wurde in der Umgebung geändert</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 wurde geändert</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>%1 wurde entfernt</translation>
    </message>
    <message>
        <source>%1 was added</source>
        <translation>%1 kam hinzu</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>instance %1 of %2 on %3</source>
        <translation>Instanz %1 von %2 auf %3</translation>
    </message>
    <message>
        <source>%1 went %2</source>
        <translation>%1 wurde %2</translation>
    </message>
    <message>
        <source>On both sides: %1</source>
        <translation>Auf beiden Seiten: %1</translation>
    </message>
    <message>
        <source>it fails: %1</source>
        <translation>sie scheitert: %1</translation>
    </message>
    <message>
        <source>it is blocked on %1: %2</source>
        <translation>sie wartet auf %1: %2</translation>
    </message>
    <message>
        <source>its data has not arrived</source>
        <translation>ihre Daten sind noch nicht da</translation>
    </message>
    <message>
        <source>%1 changed in %2</source>
        <translation>%1 wurde in %2 geändert</translation>
    </message>
    <message>
        <source>the group&apos;s tasks are others</source>
        <translation>die Gruppe hat andere Tasks</translation>
    </message>
    <message>
        <source>%1 is rendered only once</source>
        <translation>%1 wird nur einmal gerendert</translation>
    </message>
    <message>
        <source>git cannot be run: %1</source>
        <translation>git lässt sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>The repository has no revision &quot;%1&quot;.</source>
        <translation>Das Repository hat keine Revision &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Nomad has no job &quot;%1&quot;.</source>
        <translation>Nomad hat keinen Job &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>The job has no such running allocation with templates.</source>
        <translation>Der Job hat keine solche laufende Allokation mit Vorlagen.</translation>
    </message>
    <message>
        <source>Environment of %1</source>
        <translation>Umgebung von %1</translation>
    </message>
    <message>
        <source>Settings of the whole</source>
        <translation>Einstellungen des Ganzen</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>Einstellungen von %1</translation>
    </message>
    <message>
        <source>left alone</source>
        <translation>bleibt unberührt</translation>
    </message>
    <message>
        <source>updated in place</source>
        <translation>im Betrieb aktualisiert</translation>
    </message>
    <message>
        <source>a script is run</source>
        <translation>ein Skript läuft</translation>
    </message>
    <message>
        <source>signalled</source>
        <translation>erhält ein Signal</translation>
    </message>
    <message>
        <source>restarted</source>
        <translation>neu gestartet</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>1 allocation</source>
        <translation>1 Allokation</translation>
    </message>
    <message>
        <source>%1 allocations</source>
        <translation>%1 Allokationen</translation>
    </message>
    <message>
        <source>the process keeps its old environment</source>
        <translation>der Prozess behält seine alte Umgebung</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message>
        <source>%1 changed, %2 added, %3 removed</source>
        <translation>%1 geändert, %2 hinzugefügt, %3 entfernt</translation>
    </message>
    <message>
        <source>%1; %2 cannot be compared.</source>
        <translation>%1; %2 nicht vergleichbar.</translation>
    </message>
    <message>
        <source>added, and empty</source>
        <translation>hinzugefügt und leer</translation>
    </message>
    <message>
        <source>secrets are masked, so this part cannot be applied</source>
        <translation>Geheimnisse sind maskiert, dieser Teil lässt sich also nicht anwenden</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>The folder holds more than %1 entries.</source>
        <translation>Der Ordner enthält mehr als %1 Einträge.</translation>
    </message>
    <message>
        <source>There is no file at %1.</source>
        <translation>Unter %1 gibt es keine Datei.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, the most that Jobwright reads.</source>
        <translation>%1 ist größer als %2 MB; mehr liest Jobwright nicht.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>OpenSSL on this machine does not offer %1.</source>
        <translation>OpenSSL bietet auf diesem Rechner kein %1 an.</translation>
    </message>
    <message>
        <source>The key is not an unencrypted RSA private key in PKCS #1 PEM form.</source>
        <translation>Der Schlüssel ist kein unverschlüsselter privater RSA-Schlüssel im PEM-Format nach PKCS #1.</translation>
    </message>
    <message>
        <source>The text was not encrypted with this key.</source>
        <translation>Der Text wurde nicht mit diesem Schlüssel verschlüsselt.</translation>
    </message>
    <message>
        <source>This machine has no source of randomness.</source>
        <translation>Dieser Rechner hat keine Zufallsquelle.</translation>
    </message>
    <message>
        <source>A bcrypt password has at most %1 bytes, none of them zero.</source>
        <translation>Ein bcrypt-Passwort hat höchstens %1 Bytes, keines davon null.</translation>
    </message>
    <message>
        <source>The bcrypt cost is above %1.</source>
        <translation>Der bcrypt-Aufwand liegt über %1.</translation>
    </message>
    <message>
        <source>invalid URL escape &quot;%%1&quot;</source>
        <translation>ungültige URL-Maskierung &quot;%%1&quot;</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>es ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>there is more after the first value</source>
        <translation>nach dem ersten Wert folgt noch etwas</translation>
    </message>
    <message>
        <source>a comma, a quote, a bracket or a value is missing or misplaced</source>
        <translation>ein Komma, Anführungszeichen, eine Klammer oder ein Wert fehlt oder steht falsch</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>es ist leer</translation>
    </message>
    <message>
        <source>error parsing regexp: %1</source>
        <translation>Fehler im regulären Ausdruck: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid time of the form %2.</source>
        <translation>&quot;%1&quot; ist keine gültige Zeit der Form %2.</translation>
    </message>
    <message>
        <source>This is not gzip data.</source>
        <translation>Das sind keine gzip-Daten.</translation>
    </message>
    <message>
        <source>There is no encoding of that name.</source>
        <translation>Es gibt keine Kodierung dieses Namens.</translation>
    </message>
    <message>
        <source>The text has a character that the encoding lacks.</source>
        <translation>Der Text enthält ein Zeichen, das der Kodierung fehlt.</translation>
    </message>
    <message>
        <source>an alias names no earlier anchor</source>
        <translation>ein Alias nennt keinen früheren Anker</translation>
    </message>
    <message>
        <source>This value cannot be written as YAML.</source>
        <translation>Dieser Wert lässt sich nicht als YAML schreiben.</translation>
    </message>
    <message>
        <source>a %1 cannot be compared with a %2</source>
        <translation>%1 lässt sich nicht mit %2 vergleichen</translation>
    </message>
    <message>
        <source>there is nothing to compare with</source>
        <translation>es gibt nichts zum Vergleichen</translation>
    </message>
    <message>
        <source>a position is an integer, not a %1</source>
        <translation>eine Position ist eine Ganzzahl, nicht %1</translation>
    </message>
    <message>
        <source>position %1 is out of range</source>
        <translation>Position %1 liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>there is no value here to index</source>
        <translation>hier gibt es keinen Wert zum Indizieren</translation>
    </message>
    <message>
        <source>a %1 cannot be indexed</source>
        <translation>%1 lässt sich nicht indizieren</translation>
    </message>
    <message>
        <source>this map&apos;s keys are of type %1, not %2</source>
        <translation>die Schlüssel dieser Map sind vom Typ %1, nicht %2</translation>
    </message>
    <message>
        <source>a %1 cannot be sliced with %2 positions</source>
        <translation>%1 lässt sich nicht mit %2 Positionen schneiden</translation>
    </message>
    <message>
        <source>the positions must not decrease</source>
        <translation>die Positionen dürfen nicht abnehmen</translation>
    </message>
    <message>
        <source>there is no value here to measure</source>
        <translation>hier gibt es keinen Wert zum Messen</translation>
    </message>
    <message>
        <source>a %1 has no length</source>
        <translation>%1 hat keine Länge</translation>
    </message>
    <message>
        <source>The first empty argument, or else the last.</source>
        <translation>Das erste leere Argument, sonst das letzte.</translation>
    </message>
    <message>
        <source>The first argument that is not empty, or else the last.</source>
        <translation>Das erste nicht leere Argument, sonst das letzte.</translation>
    </message>
    <message>
        <source>Whether the value is empty.</source>
        <translation>Ob der Wert leer ist.</translation>
    </message>
    <message>
        <source>Calls a function value. No value in these templates is one.</source>
        <translation>Ruft einen Funktionswert auf. In diesen Vorlagen ist kein Wert einer.</translation>
    </message>
    <message>
        <source>a %1 is not a function</source>
        <translation>%1 ist keine Funktion</translation>
    </message>
    <message>
        <source>Whether the value equals any of the others.</source>
        <translation>Ob der Wert einem der anderen gleicht.</translation>
    </message>
    <message>
        <source>Whether the values differ.</source>
        <translation>Ob sich die Werte unterscheiden.</translation>
    </message>
    <message>
        <source>Whether left is less than right.</source>
        <translation>Ob links kleiner ist als rechts.</translation>
    </message>
    <message>
        <source>Whether left is at most right.</source>
        <translation>Ob links höchstens so groß ist wie rechts.</translation>
    </message>
    <message>
        <source>Whether left is more than right.</source>
        <translation>Ob links größer ist als rechts.</translation>
    </message>
    <message>
        <source>Whether left is at least right.</source>
        <translation>Ob links mindestens so groß ist wie rechts.</translation>
    </message>
    <message>
        <source>The values as text, escaped for HTML.</source>
        <translation>Die Werte als Text, für HTML maskiert.</translation>
    </message>
    <message>
        <source>The values as text, escaped for a JavaScript string.</source>
        <translation>Die Werte als Text, für eine JavaScript-Zeichenkette maskiert.</translation>
    </message>
    <message>
        <source>The values as text, escaped for a URL&apos;s query.</source>
        <translation>Die Werte als Text, für die Abfrage einer URL maskiert.</translation>
    </message>
    <message>
        <source>The item of a list or map at each key in turn.</source>
        <translation>Das Element einer Liste oder Map, Schlüssel für Schlüssel.</translation>
    </message>
    <message>
        <source>Part of a list or string, from a start to before an end.</source>
        <translation>Teil einer Liste oder Zeichenkette, vom Anfang bis vor das Ende.</translation>
    </message>
    <message>
        <source>The number of items, or of bytes in a string.</source>
        <translation>Die Zahl der Elemente, oder der Bytes einer Zeichenkette.</translation>
    </message>
    <message>
        <source>The values as text, with spaces between those that are not strings.</source>
        <translation>Die Werte als Text, mit Leerzeichen zwischen solchen, die keine Zeichenketten sind.</translation>
    </message>
    <message>
        <source>Fills the % verbs of a format, as Go&apos;s fmt does.</source>
        <translation>Füllt die %-Verben eines Formats wie Gos fmt.</translation>
    </message>
    <message>
        <source>The values as text, with spaces between them and a line end.</source>
        <translation>Die Werte als Text, mit Leerzeichen dazwischen und einem Zeilenende.</translation>
    </message>
    <message>
        <source>this needs a value of type %1, and has no value</source>
        <translation>hier ist ein Wert vom Typ %1 nötig, aber es gibt keinen Wert</translation>
    </message>
    <message>
        <source>this needs a value of type %1, not %2</source>
        <translation>hier ist ein Wert vom Typ %1 nötig, nicht %2</translation>
    </message>
    <message>
        <source>this is not a function, so it takes no arguments</source>
        <translation>dies ist keine Funktion und nimmt daher keine Argumente</translation>
    </message>
    <message>
        <source>nil can only be an argument</source>
        <translation>nil kann nur ein Argument sein</translation>
    </message>
    <message>
        <source>%1 is too large for an int</source>
        <translation>%1 ist zu groß für ein int</translation>
    </message>
    <message>
        <source>the map has no key &quot;%1&quot;</source>
        <translation>die Map hat keinen Schlüssel &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a %1 is a list and has no field %2; range over it</source>
        <translation>%1 ist eine Liste und hat kein Feld %2; durchlaufen Sie sie mit range</translation>
    </message>
    <message>
        <source>a %1 has no field %2</source>
        <translation>%1 hat kein Feld %2</translation>
    </message>
    <message>
        <source>there is no value here to take .%1 of</source>
        <translation>hier gibt es keinen Wert, der .%1 haben könnte</translation>
    </message>
    <message>
        <source>%1 is not a method, so it takes no arguments</source>
        <translation>%1 ist keine Methode und nimmt daher keine Argumente</translation>
    </message>
    <message>
        <source>%1(%2 cannot be called with %3 arguments</source>
        <translation>%1(%2 lässt sich nicht mit %3 Argumenten aufrufen</translation>
    </message>
    <message>
        <source>Jobwright stops at that limit.</source>
        <translation>An dieser Grenze hört Jobwright auf.</translation>
    </message>
    <message>
        <source>the map is nil</source>
        <translation>die Map ist nil</translation>
    </message>
    <message>
        <source>no template named &quot;%1&quot; is defined</source>
        <translation>es ist keine Vorlage namens &quot;%1&quot; definiert</translation>
    </message>
    <message>
        <source>Templates call each other more than %1 levels deep.</source>
        <translation>Vorlagen rufen einander tiefer als %1 Ebenen auf.</translation>
    </message>
    <message>
        <source>a value of type %1 cannot be printed</source>
        <translation>ein Wert vom Typ %1 lässt sich nicht ausgeben</translation>
    </message>
    <message>
        <source>range cannot go through a nil %1</source>
        <translation>range kann nil vom Typ %1 nicht durchlaufen</translation>
    </message>
    <message>
        <source>range cannot go through a value of type %1 in this way</source>
        <translation>range kann einen Wert vom Typ %1 so nicht durchlaufen</translation>
    </message>
    <message>
        <source>the variable %1 is not defined here</source>
        <translation>die Variable %1 ist hier nicht definiert</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>dieser Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>a comment must end right at the closing delimiter</source>
        <translation>ein Kommentar muss direkt am schließenden Trennzeichen enden</translation>
    </message>
    <message>
        <source>a parenthesis is never closed</source>
        <translation>eine Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>this action is never closed with %1</source>
        <translation>diese Aktion wird nie mit %1 geschlossen</translation>
    </message>
    <message>
        <source>expected :=</source>
        <translation>:= erwartet</translation>
    </message>
    <message>
        <source>this parenthesis was never opened</source>
        <translation>diese Klammer wurde nie geöffnet</translation>
    </message>
    <message>
        <source>a name cannot go on with &quot;%1&quot;; use index for such keys and for items</source>
        <translation>ein Name kann nicht mit &quot;%1&quot; weitergehen; verwenden Sie index für solche Schlüssel und für Elemente</translation>
    </message>
    <message>
        <source>a name cannot go on with &quot;%1&quot;</source>
        <translation>ein Name kann nicht mit &quot;%1&quot; weitergehen</translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation>diese Zeichenkette wird nie geschlossen</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>this has no if, with, range or define to belong to</source>
        <translation>dazu gibt es kein if, with, range oder define</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand here</source>
        <translation>&quot;%1&quot; kann hier nicht stehen</translation>
    </message>
    <message>
        <source>this is never closed with an end</source>
        <translation>dies wird nie mit end geschlossen</translation>
    </message>
    <message>
        <source>an end is needed here, not another else</source>
        <translation>hier ist ein end nötig, kein weiteres else</translation>
    </message>
    <message>
        <source>the template &quot;%1&quot; is defined twice</source>
        <translation>die Vorlage &quot;%1&quot; ist zweimal definiert</translation>
    </message>
    <message>
        <source>%1 is only allowed inside a range</source>
        <translation>%1 ist nur innerhalb von range erlaubt</translation>
    </message>
    <message>
        <source>only a range can set two variables, and nothing can set more</source>
        <translation>nur range kann zwei Variablen setzen, und nichts kann mehr setzen</translation>
    </message>
    <message>
        <source>what follows | must be a function</source>
        <translation>auf | muss eine Funktion folgen</translation>
    </message>
    <message>
        <source>a value is missing here</source>
        <translation>hier fehlt ein Wert</translation>
    </message>
    <message>
        <source>this string has a backslash that starts no escape; double it, or use `backquotes`</source>
        <translation>diese Zeichenkette enthält einen Backslash, der nichts maskiert; verdoppeln Sie ihn, oder verwenden Sie `Backquotes`</translation>
    </message>
    <message>
        <source>single quotes hold one character; strings take double quotes</source>
        <translation>einfache Anführungszeichen fassen ein Zeichen; Zeichenketten brauchen doppelte</translation>
    </message>
    <message>
        <source>%1 is not a number that fits 64 bits</source>
        <translation>%1 ist keine Zahl, die in 64 Bit passt</translation>
    </message>
    <message>
        <source>there is no function named &quot;%1&quot;</source>
        <translation>es gibt keine Funktion namens &quot;%1&quot;</translation>
    </message>
    <message>
        <source>an argument or a block</source>
        <translation>ein Argument oder ein Block</translation>
    </message>
    <message>
        <source>a new line after the block</source>
        <translation>eine neue Zeile nach dem Block</translation>
    </message>
    <message>
        <source>a new line after the argument</source>
        <translation>eine neue Zeile nach dem Argument</translation>
    </message>
    <message>
        <source>&quot;=&quot; or &quot;{&quot;</source>
        <translation>&quot;=&quot; oder &quot;{&quot;</translation>
    </message>
    <message>
        <source>&quot;{&quot; on the same line</source>
        <translation>&quot;{&quot; in derselben Zeile</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>the end of the value</source>
        <translation>das Ende des Werts</translation>
    </message>
    <message>
        <source>the string &quot;%1&quot;</source>
        <translation>die Zeichenkette &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a value of type %1</source>
        <translation>ein Wert vom Typ %1</translation>
    </message>
    <message>
        <source>This needs a value of type %1, not %2.</source>
        <translation>Hier ist ein Wert vom Typ %1 nötig; gefunden: %2.</translation>
    </message>
    <message>
        <source>At [%1]: %2</source>
        <translation>Bei [%1]: %2</translation>
    </message>
    <message>
        <source>The items of a %1 must all have one type.</source>
        <translation>Die Elemente von %1 müssen alle denselben Typ haben.</translation>
    </message>
    <message>
        <source>This needs a tuple of %1 items, not of %2.</source>
        <translation>Hier ist ein Tupel aus %1 Elementen nötig, nicht aus %2.</translation>
    </message>
    <message>
        <source>This object needs the attribute &quot;%1&quot;.</source>
        <translation>Dieses Objekt braucht das Attribut &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This sensitive value does not convert to %1.</source>
        <translation>Dieser vertrauliche Wert lässt sich nicht in %1 umwandeln.</translation>
    </message>
    <message>
        <source>This needs a value of type %1, not null.</source>
        <translation>Hier ist ein Wert vom Typ %1 nötig, nicht null.</translation>
    </message>
    <message>
        <source>A %1 cannot be indexed.</source>
        <translation>%1 lässt sich nicht indizieren.</translation>
    </message>
    <message>
        <source>There is no such item. The details are hidden, as they are sensitive.</source>
        <translation>Ein solches Element gibt es nicht. Die Einzelheiten sind vertraulich und daher verborgen.</translation>
    </message>
    <message>
        <source>This %1 has no key &quot;%2&quot;.</source>
        <translation>Dieser Wert (%1) hat keinen Schlüssel &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>There is no item %1: the %2 has %3, counted from 0.</source>
        <translation>Es gibt kein Element %1: Der Wert (%2) hat %3, gezählt ab 0.</translation>
    </message>
    <message>
        <source>A splat cannot go through a null %1.</source>
        <translation>Ein Splat kann null vom Typ %1 nicht durchlaufen.</translation>
    </message>
    <message>
        <source>Both results of a condition need one type, and %1 and %2 have none in common.</source>
        <translation>Beide Ergebnisse einer Bedingung brauchen denselben Typ, und %1 und %2 haben keinen gemeinsamen.</translation>
    </message>
    <message>
        <source>Put this key in quotes if it is a name, or in parentheses if it is a reference.</source>
        <translation>Setzen Sie diesen Schlüssel in Anführungszeichen, wenn er ein Name ist, oder in Klammern, wenn er ein Verweis ist.</translation>
    </message>
    <message>
        <source>A for goes through a collection, not a %1.</source>
        <translation>Ein for durchläuft eine Sammlung, nicht %1.</translation>
    </message>
    <message>
        <source>&quot;:&quot; and the value for a false condition</source>
        <translation>&quot;:&quot; und der Wert für eine falsche Bedingung</translation>
    </message>
    <message>
        <source>an attribute&apos;s name</source>
        <translation>der Name eines Attributs</translation>
    </message>
    <message>
        <source>&quot;]&quot;</source>
        <translation>&quot;]&quot;</translation>
    </message>
    <message>
        <source>&quot;)&quot;</source>
        <translation>&quot;)&quot;</translation>
    </message>
    <message>
        <source>a function&apos;s name</source>
        <translation>der Name einer Funktion</translation>
    </message>
    <message>
        <source>&quot;(&quot;</source>
        <translation>&quot;(&quot;</translation>
    </message>
    <message>
        <source>&quot;,&quot; or &quot;)&quot;</source>
        <translation>&quot;,&quot; oder &quot;)&quot;</translation>
    </message>
    <message>
        <source>&quot;,&quot; or &quot;]&quot;</source>
        <translation>&quot;,&quot; oder &quot;]&quot;</translation>
    </message>
    <message>
        <source>&quot;=&quot; and a value for this key</source>
        <translation>&quot;=&quot; und ein Wert für diesen Schlüssel</translation>
    </message>
    <message>
        <source>&quot;,&quot;, a new line or &quot;}&quot;</source>
        <translation>&quot;,&quot;, eine neue Zeile oder &quot;}&quot;</translation>
    </message>
    <message>
        <source>&quot;:&quot;</source>
        <translation>&quot;:&quot;</translation>
    </message>
    <message>
        <source>&quot;=&gt;&quot; and a value</source>
        <translation>&quot;=&gt;&quot; und ein Wert</translation>
    </message>
    <message>
        <source>&quot;if&quot; or &quot;}&quot;</source>
        <translation>&quot;if&quot; oder &quot;}&quot;</translation>
    </message>
    <message>
        <source>&quot;if&quot; or &quot;]&quot;</source>
        <translation>&quot;if&quot; oder &quot;]&quot;</translation>
    </message>
    <message>
        <source>a name for the loop&apos;s variable</source>
        <translation>ein Name für die Schleifenvariable</translation>
    </message>
    <message>
        <source>Only a list, set or tuple can be followed by &quot;...&quot;.</source>
        <translation>Nur auf eine Liste, eine Menge oder ein Tupel kann &quot;...&quot; folgen.</translation>
    </message>
    <message>
        <source>This argument cannot be null.</source>
        <translation>Dieses Argument darf nicht null sein.</translation>
    </message>
    <message>
        <source>Argument %1 must be a whole number that fits 64 bits.</source>
        <translation>Argument %1 muss eine ganze Zahl sein, die in 64 Bit passt.</translation>
    </message>
    <message>
        <source>The details are hidden, as they are sensitive.</source>
        <translation>Die Einzelheiten sind vertraulich und daher verborgen.</translation>
    </message>
    <message>
        <source>It needs a list or a tuple, not a %1.</source>
        <translation>Nötig ist eine Liste oder ein Tupel, nicht %1.</translation>
    </message>
    <message>
        <source>It needs a list, a set or a tuple, not a %1.</source>
        <translation>Nötig ist eine Liste, eine Menge oder ein Tupel, nicht %1.</translation>
    </message>
    <message>
        <source>It needs a map or an object, not a %1.</source>
        <translation>Nötig ist eine Map oder ein Objekt, nicht %1.</translation>
    </message>
    <message>
        <source>The size cannot be negative.</source>
        <translation>Die Größe darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>Every list is empty.</source>
        <translation>Alle Listen sind leer.</translation>
    </message>
    <message>
        <source>It needs at least one list.</source>
        <translation>Mindestens eine Liste ist nötig.</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>Die Liste ist leer.</translation>
    </message>
    <message>
        <source>There is no item at that position. In Nomad, index() looks up by position; it does not search.</source>
        <translation>An dieser Position gibt es kein Element. In Nomad greift index() nach Position zu; es sucht nicht.</translation>
    </message>
    <message>
        <source>In Nomad it does not take a string. Use strlen().</source>
        <translation>In Nomad nimmt sie keine Zeichenkette. Verwenden Sie strlen().</translation>
    </message>
    <message>
        <source>In Nomad it does not take an object. Use length(keys(...)).</source>
        <translation>In Nomad nimmt sie kein Objekt. Verwenden Sie length(keys(...)).</translation>
    </message>
    <message>
        <source>The sets&apos; items must all have one type.</source>
        <translation>Die Elemente der Mengen müssen alle denselben Typ haben.</translation>
    </message>
    <message>
        <source>It needs at least two collections.</source>
        <translation>Mindestens zwei Sammlungen sind nötig.</translation>
    </message>
    <message>
        <source>The start and the end must lie, in that order, from 0 to %1.</source>
        <translation>Anfang und Ende müssen in dieser Reihenfolge zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>A null cannot be sorted.</source>
        <translation>null lässt sich nicht sortieren.</translation>
    </message>
    <message>
        <source>There are %1 keys but %2 values.</source>
        <translation>Es gibt %1 Schlüssel, aber %2 Werte.</translation>
    </message>
    <message>
        <source>A key cannot be null.</source>
        <translation>Ein Schlüssel darf nicht null sein.</translation>
    </message>
    <message>
        <source>The list cut into lists of at most that size.</source>
        <translation>Die Liste, zerlegt in Listen von höchstens dieser Größe.</translation>
    </message>
    <message>
        <source>The first list that is not empty.</source>
        <translation>Die erste nicht leere Liste.</translation>
    </message>
    <message>
        <source>The list without its nulls and empty strings.</source>
        <translation>Die Liste ohne null und leere Zeichenketten.</translation>
    </message>
    <message>
        <source>The lists, one after another.</source>
        <translation>Die Listen hintereinander.</translation>
    </message>
    <message>
        <source>Whether a list or set holds the value.</source>
        <translation>Ob eine Liste oder Menge den Wert enthält.</translation>
    </message>
    <message>
        <source>The list without repeats, in its order.</source>
        <translation>Die Liste ohne Wiederholungen, in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>The item at a position, wrapping round at either end.</source>
        <translation>Das Element an einer Position, an beiden Enden umlaufend.</translation>
    </message>
    <message>
        <source>The items of nested lists as one list.</source>
        <translation>Die Elemente verschachtelter Listen als eine Liste.</translation>
    </message>
    <message>
        <source>The item of a list or map at a position or key. It does not search.</source>
        <translation>Das Element einer Liste oder Map an einer Position oder einem Schlüssel. Es wird nicht gesucht.</translation>
    </message>
    <message>
        <source>The sorted keys of a map or object.</source>
        <translation>Die sortierten Schlüssel einer Map oder eines Objekts.</translation>
    </message>
    <message>
        <source>The number of items in a list, set, tuple or map. Not for strings or objects.</source>
        <translation>Die Zahl der Elemente von Liste, Menge, Tupel oder Map. Nicht für Zeichenketten oder Objekte.</translation>
    </message>
    <message>
        <source>The value at a key, or the default.</source>
        <translation>Der Wert zu einem Schlüssel, oder die Vorgabe.</translation>
    </message>
    <message>
        <source>All the entries of the maps; a later one wins.</source>
        <translation>Alle Einträge der Maps; ein späterer gewinnt.</translation>
    </message>
    <message>
        <source>The items that all the sets hold.</source>
        <translation>Die Elemente, die alle Mengen enthalten.</translation>
    </message>
    <message>
        <source>Every way to take one item from each collection.</source>
        <translation>Jede Art, aus jeder Sammlung ein Element zu nehmen.</translation>
    </message>
    <message>
        <source>The items that any of the sets holds.</source>
        <translation>Die Elemente, die irgendeine der Mengen enthält.</translation>
    </message>
    <message>
        <source>The items from the start to before the end.</source>
        <translation>Die Elemente vom Anfang bis vor das Ende.</translation>
    </message>
    <message>
        <source>The strings in the order of their bytes.</source>
        <translation>Die Zeichenketten in der Reihenfolge ihrer Bytes.</translation>
    </message>
    <message>
        <source>The values of a map or object, in the order of its keys.</source>
        <translation>Die Werte einer Map oder eines Objekts, in der Reihenfolge der Schlüssel.</translation>
    </message>
    <message>
        <source>A map from a list of keys and a list of values.</source>
        <translation>Eine Map aus einer Liste von Schlüsseln und einer von Werten.</translation>
    </message>
    <message>
        <source>The result is not UTF-8 text.</source>
        <translation>Das Ergebnis ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>The text is not JSON at byte %1: %2</source>
        <translation>Der Text ist bei Byte %1 kein JSON: %2</translation>
    </message>
    <message>
        <source>A quoted field is never closed.</source>
        <translation>Ein Feld in Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A field with a quote in it must be quoted as a whole.</source>
        <translation>Ein Feld mit einem Anführungszeichen muss ganz in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>Row %1 has %2 fields, and the header has %3.</source>
        <translation>Zeile %1 hat %2 Felder, die Kopfzeile hat %3.</translation>
    </message>
    <message>
        <source>It needs a header row of distinct names.</source>
        <translation>Nötig ist eine Kopfzeile aus verschiedenen Namen.</translation>
    </message>
    <message>
        <source>It takes at most one cost, from 4 to 31.</source>
        <translation>Sie nimmt höchstens einen Aufwand, von 4 bis 31.</translation>
    </message>
    <message>
        <source>The namespace is dns, url, oid, x500 or a UUID.</source>
        <translation>Der Namensraum ist dns, url, oid, x500 oder eine UUID.</translation>
    </message>
    <message>
        <source>The text that the Base64 stands for.</source>
        <translation>Der Text, für den das Base64 steht.</translation>
    </message>
    <message>
        <source>The text in Base64.</source>
        <translation>Der Text in Base64.</translation>
    </message>
    <message>
        <source>A salted bcrypt hash. Nomad makes a new one at each submission.</source>
        <translation>Ein gesalzener bcrypt-Hash. Nomad erzeugt bei jedem Einreichen einen neuen.</translation>
    </message>
    <message>
        <source>A list with an object for each row below the header.</source>
        <translation>Eine Liste mit einem Objekt je Zeile unter der Kopfzeile.</translation>
    </message>
    <message>
        <source>The value that the JSON stands for.</source>
        <translation>Der Wert, für den das JSON steht.</translation>
    </message>
    <message>
        <source>The value as JSON on one line.</source>
        <translation>Der Wert als JSON in einer Zeile.</translation>
    </message>
    <message>
        <source>The MD5 hash, in hexadecimal.</source>
        <translation>Der MD5-Hash, hexadezimal.</translation>
    </message>
    <message>
        <source>Decrypts Base64 text with an RSA private key in PEM form.</source>
        <translation>Entschlüsselt Base64-Text mit einem privaten RSA-Schlüssel im PEM-Format.</translation>
    </message>
    <message>
        <source>The SHA-1 hash, in hexadecimal.</source>
        <translation>Der SHA-1-Hash, hexadezimal.</translation>
    </message>
    <message>
        <source>The SHA-256 hash, in hexadecimal.</source>
        <translation>Der SHA-256-Hash, hexadezimal.</translation>
    </message>
    <message>
        <source>The SHA-512 hash, in hexadecimal.</source>
        <translation>Der SHA-512-Hash, hexadezimal.</translation>
    </message>
    <message>
        <source>The text escaped for a URL&apos;s query.</source>
        <translation>Der Text, für die Abfrage einer URL maskiert.</translation>
    </message>
    <message>
        <source>A random UUID. Nomad makes a new one at each submission.</source>
        <translation>Eine zufällige UUID. Nomad erzeugt bei jedem Einreichen eine neue.</translation>
    </message>
    <message>
        <source>The UUID of a name within dns, url, oid, x500 or another UUID.</source>
        <translation>Die UUID eines Namens in dns, url, oid, x500 oder einer anderen UUID.</translation>
    </message>
    <message>
        <source>The value that the YAML stands for.</source>
        <translation>Der Wert, für den das YAML steht.</translation>
    </message>
    <message>
        <source>The value as YAML.</source>
        <translation>Der Wert als YAML.</translation>
    </message>
    <message>
        <source>Files cannot be read here.</source>
        <translation>Hier lassen sich keine Dateien lesen.</translation>
    </message>
    <message>
        <source>Only the current user&apos;s home can be written as ~.</source>
        <translation>Nur das Heimatverzeichnis des aktuellen Benutzers lässt sich als ~ schreiben.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Use filebase64() for other files.</source>
        <translation>%1 ist kein UTF-8-Text. Verwenden Sie filebase64() für andere Dateien.</translation>
    </message>
    <message>
        <source>The path from the root, starting in the working directory.</source>
        <translation>Der Pfad ab der Wurzel, ausgehend vom Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>The last part of a path.</source>
        <translation>Der letzte Teil eines Pfads.</translation>
    </message>
    <message>
        <source>A path without its last part.</source>
        <translation>Ein Pfad ohne seinen letzten Teil.</translation>
    </message>
    <message>
        <source>The text of a file. The path starts in the working directory.</source>
        <translation>Der Text einer Datei. Der Pfad beginnt im Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>The bytes of a file, in Base64.</source>
        <translation>Die Bytes einer Datei, in Base64.</translation>
    </message>
    <message>
        <source>Whether there is a file at the path.</source>
        <translation>Ob es unter dem Pfad eine Datei gibt.</translation>
    </message>
    <message>
        <source>The files below a folder that match a pattern with *, **, ?, [] or {}.</source>
        <translation>Die Dateien unter einem Ordner, die zu einem Muster mit *, **, ?, [] oder {} passen.</translation>
    </message>
    <message>
        <source>Replaces a leading ~ with the home folder.</source>
        <translation>Ersetzt ein führendes ~ durch das Heimatverzeichnis.</translation>
    </message>
    <message>
        <source>%%1 needs a whole number.</source>
        <translation>%%1 braucht eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Only %v can format a null.</source>
        <translation>Nur %v kann null formatieren.</translation>
    </message>
    <message>
        <source>There is no verb %%1.</source>
        <translation>Es gibt kein Verb %%1.</translation>
    </message>
    <message>
        <source>The format has an unfinished % verb. Write %% for a percent sign.</source>
        <translation>Das Format enthält ein unfertiges %-Verb. Schreiben Sie %% für ein Prozentzeichen.</translation>
    </message>
    <message>
        <source>The format needs more than the %1 values given.</source>
        <translation>Das Format braucht mehr als die %1 übergebenen Werte.</translation>
    </message>
    <message>
        <source>The format uses only %1 of the %2 values given.</source>
        <translation>Das Format verwendet nur %1 der %2 übergebenen Werte.</translation>
    </message>
    <message>
        <source>The lists must all have the same length.</source>
        <translation>Die Listen müssen alle gleich lang sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an RFC 3339 timestamp.</source>
        <translation>&quot;%1&quot; ist kein Zeitstempel nach RFC 3339.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date field. Put plain letters between single quotes.</source>
        <translation>&quot;%1&quot; ist kein Datumsfeld. Setzen Sie bloße Buchstaben in einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>A single quote in the format is never closed.</source>
        <translation>Ein einfaches Anführungszeichen im Format wird nie geschlossen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration such as &quot;1h30m&quot;.</source>
        <translation>&quot;%1&quot; ist keine Dauer wie &quot;1h30m&quot;.</translation>
    </message>
    <message>
        <source>Fills the % verbs of a pattern, such as %s, %d and %v.</source>
        <translation>Füllt die %-Verben eines Musters, etwa %s, %d und %v.</translation>
    </message>
    <message>
        <source>An RFC 3339 timestamp in a form such as YYYY-MM-DD.</source>
        <translation>Ein Zeitstempel nach RFC 3339 in einer Form wie YYYY-MM-DD.</translation>
    </message>
    <message>
        <source>As format, once for each item of the lists among the values.</source>
        <translation>Wie format, einmal je Element der Listen unter den Werten.</translation>
    </message>
    <message>
        <source>An RFC 3339 timestamp moved by a duration.</source>
        <translation>Ein Zeitstempel nach RFC 3339, um eine Dauer verschoben.</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>Es gibt keinen.</translation>
    </message>
    <message>
        <source>No expression succeeded. %1</source>
        <translation>Kein Ausdruck gelang. %1</translation>
    </message>
    <message>
        <source>Every argument is null.</source>
        <translation>Alle Argumente sind null.</translation>
    </message>
    <message>
        <source>The arguments must all have one type.</source>
        <translation>Die Argumente müssen alle denselben Typ haben.</translation>
    </message>
    <message>
        <source>Whether the expression evaluates without an error.</source>
        <translation>Ob sich der Ausdruck fehlerfrei auswerten lässt.</translation>
    </message>
    <message>
        <source>The first value that is not null. An empty string counts as a value.</source>
        <translation>Der erste Wert, der nicht null ist. Eine leere Zeichenkette zählt als Wert.</translation>
    </message>
    <message>
        <source>The value converted to a type such as set(string).</source>
        <translation>Der Wert, umgewandelt in einen Typ wie set(string).</translation>
    </message>
    <message>
        <source>The first expression that evaluates without an error.</source>
        <translation>Der erste Ausdruck, der sich fehlerfrei auswerten lässt.</translation>
    </message>
    <message>
        <source>A /%1 network cannot be extended by %2 bits.</source>
        <translation>Ein /%1-Netz lässt sich nicht um %2 Bit erweitern.</translation>
    </message>
    <message>
        <source>A /%1 network has no host number %2.</source>
        <translation>Ein /%1-Netz hat keinen Host Nummer %2.</translation>
    </message>
    <message>
        <source>%1 more bits leave no room for subnet number %2.</source>
        <translation>%1 weitere Bit lassen keinen Platz für Subnetz Nummer %2.</translation>
    </message>
    <message>
        <source>The network has no room for subnet number %1.</source>
        <translation>Das Netz hat keinen Platz für Subnetz Nummer %1.</translation>
    </message>
    <message>
        <source>The address of a numbered host; a negative number counts from the end.</source>
        <translation>Die Adresse eines nummerierten Hosts; eine negative Zahl zählt vom Ende.</translation>
    </message>
    <message>
        <source>The network&apos;s mask as an address.</source>
        <translation>Die Maske des Netzes als Adresse.</translation>
    </message>
    <message>
        <source>A numbered subnet whose prefix is that many bits longer.</source>
        <translation>Ein nummeriertes Subnetz, dessen Präfix um so viele Bit länger ist.</translation>
    </message>
    <message>
        <source>Consecutive subnets, each that many bits longer.</source>
        <translation>Aufeinanderfolgende Subnetze, jedes um so viele Bit länger.</translation>
    </message>
    <message>
        <source>Argument %1 is too large.</source>
        <translation>Argument %1 ist zu groß.</translation>
    </message>
    <message>
        <source>It needs at least one number.</source>
        <translation>Mindestens eine Zahl ist nötig.</translation>
    </message>
    <message>
        <source>It needs a string, and a base from 2 to 62.</source>
        <translation>Nötig sind eine Zeichenkette und eine Basis von 2 bis 62.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number in base %2.</source>
        <translation>&quot;%1&quot; ist keine ganze Zahl zur Basis %2.</translation>
    </message>
    <message>
        <source>It takes an end; a start and an end; or those and a step.</source>
        <translation>Sie nimmt ein Ende; Anfang und Ende; oder beides und eine Schrittweite.</translation>
    </message>
    <message>
        <source>The step leads away from the end.</source>
        <translation>Die Schrittweite führt vom Ende weg.</translation>
    </message>
    <message>
        <source>Nomad refuses a range of more than %1 numbers.</source>
        <translation>Nomad lehnt einen Bereich von mehr als %1 Zahlen ab.</translation>
    </message>
    <message>
        <source>The number without its sign.</source>
        <translation>Die Zahl ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>The nearest whole number that is not smaller.</source>
        <translation>Die nächste ganze Zahl, die nicht kleiner ist.</translation>
    </message>
    <message>
        <source>The nearest whole number that is not larger.</source>
        <translation>Die nächste ganze Zahl, die nicht größer ist.</translation>
    </message>
    <message>
        <source>The logarithm, in double precision.</source>
        <translation>Der Logarithmus, in doppelter Genauigkeit.</translation>
    </message>
    <message>
        <source>The largest of the numbers.</source>
        <translation>Die größte der Zahlen.</translation>
    </message>
    <message>
        <source>The smallest of the numbers.</source>
        <translation>Die kleinste der Zahlen.</translation>
    </message>
    <message>
        <source>Reads a whole number in a base from 2 to 62.</source>
        <translation>Liest eine ganze Zahl zu einer Basis von 2 bis 62.</translation>
    </message>
    <message>
        <source>The power, in double precision.</source>
        <translation>Die Potenz, in doppelter Genauigkeit.</translation>
    </message>
    <message>
        <source>Up to 1,024 numbers from a start (0) to before an end, by a step (1).</source>
        <translation>Bis zu 1.024 Zahlen von einem Anfang (0) bis vor ein Ende, mit einer Schrittweite (1).</translation>
    </message>
    <message>
        <source>The indent cannot be negative.</source>
        <translation>Der Einzug darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>A null cannot be joined.</source>
        <translation>null lässt sich nicht verbinden.</translation>
    </message>
    <message>
        <source>The text without its final line ends.</source>
        <translation>Der Text ohne seine letzten Zeilenenden.</translation>
    </message>
    <message>
        <source>Adds spaces after each line end, so not to the first line.</source>
        <translation>Fügt nach jedem Zeilenende Leerzeichen ein, also nicht in der ersten Zeile.</translation>
    </message>
    <message>
        <source>The items of the lists with the separator between them.</source>
        <translation>Die Elemente der Listen mit dem Trenner dazwischen.</translation>
    </message>
    <message>
        <source>The text in small letters.</source>
        <translation>Der Text in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>Replaces each match of an RE2 pattern; $1 is a group.</source>
        <translation>Ersetzt jeden Treffer eines RE2-Musters; $1 ist eine Gruppe.</translation>
    </message>
    <message>
        <source>Replaces each occurrence of plain text.</source>
        <translation>Ersetzt jedes Vorkommen eines bloßen Texts.</translation>
    </message>
    <message>
        <source>The characters of a string in reverse order. It does not take lists.</source>
        <translation>Die Zeichen einer Zeichenkette rückwärts. Listen nimmt sie nicht.</translation>
    </message>
    <message>
        <source>The list of the parts between separators.</source>
        <translation>Die Liste der Teile zwischen den Trennern.</translation>
    </message>
    <message>
        <source>The number of characters as a reader counts them.</source>
        <translation>Die Zahl der Zeichen, wie ein Leser sie zählt.</translation>
    </message>
    <message>
        <source>The characters of a string in reverse order.</source>
        <translation>Die Zeichen einer Zeichenkette rückwärts.</translation>
    </message>
    <message>
        <source>Part of a string. A negative offset counts from the end; a length of -1 takes the rest.</source>
        <translation>Teil einer Zeichenkette. Ein negativer Versatz zählt vom Ende; die Länge -1 nimmt den Rest.</translation>
    </message>
    <message>
        <source>Capitalises the first letter of each word.</source>
        <translation>Schreibt den ersten Buchstaben jedes Worts groß.</translation>
    </message>
    <message>
        <source>Removes any of the characters from both ends.</source>
        <translation>Entfernt jedes der Zeichen an beiden Enden.</translation>
    </message>
    <message>
        <source>Removes the prefix, if it is there.</source>
        <translation>Entfernt das Präfix, falls vorhanden.</translation>
    </message>
    <message>
        <source>Removes white space from both ends.</source>
        <translation>Entfernt Leerraum an beiden Enden.</translation>
    </message>
    <message>
        <source>Removes the suffix, if it is there.</source>
        <translation>Entfernt das Suffix, falls vorhanden.</translation>
    </message>
    <message>
        <source>The text in capitals.</source>
        <translation>Der Text in Großbuchstaben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as %2.</source>
        <translation>&quot;%1&quot; lässt sich nicht als %2 lesen.</translation>
    </message>
    <message>
        <source>The tag %1 is not supported.</source>
        <translation>Das Tag %1 wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>Only a mapping can be merged with &lt;&lt;.</source>
        <translation>Nur ein Mapping lässt sich mit &lt;&lt; zusammenführen.</translation>
    </message>
    <message>
        <source>It needs exactly one YAML document.</source>
        <translation>Genau ein YAML-Dokument ist nötig.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>an object whose keys are the block&apos;s labels</source>
        <translation>ein Objekt, dessen Schlüssel die Labels des Blocks sind</translation>
    </message>
    <message>
        <source>a number within range</source>
        <translation>eine Zahl im zulässigen Bereich</translation>
    </message>
    <message>
        <source>&quot;}&quot;</source>
        <translation>&quot;}&quot;</translation>
    </message>
    <message>
        <source>string</source>
        <translation>Zeichenkette</translation>
    </message>
    <message>
        <source>heredoc</source>
        <translation>Heredoc</translation>
    </message>
    <message>
        <source>This has no numeric result.</source>
        <translation>Dies hat kein numerisches Ergebnis.</translation>
    </message>
    <message>
        <source>This number has more than %1 binary digits.</source>
        <translation>Diese Zahl hat mehr als %1 Binärstellen.</translation>
    </message>
    <message>
        <source>more text</source>
        <translation>weiterer Text</translation>
    </message>
    <message>
        <source>This directive has no matching start.</source>
        <translation>Zu dieser Direktive fehlt der Anfang.</translation>
    </message>
    <message>
        <source>%{ starts an if, else, endif, for or endfor. Write %%{ to keep it as text.</source>
        <translation>%{ beginnt ein if, else, endif, for oder endfor. Mit %%{ bleibt es Text.</translation>
    </message>
    <message>
        <source>The directive needs %1 to end it.</source>
        <translation>Die Direktive muss mit %1 enden.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Strings are written between straight double quotes, not %1.</source>
        <translation>Zeichenketten stehen zwischen geraden doppelten Anführungszeichen, nicht %1.</translation>
    </message>
    <message>
        <source>A carriage return needs a line feed after it. Save the file with LF or CRLF line ends.</source>
        <translation>Auf einen Wagenrücklauf muss ein Zeilenvorschub folgen. Speichern Sie die Datei mit LF oder CRLF.</translation>
    </message>
    <message>
        <source>This is a no-break space. Use a plain one.</source>
        <translation>Das ist ein geschütztes Leerzeichen. Verwenden Sie ein gewöhnliches.</translation>
    </message>
    <message>
        <source>There is no %1 operator. Did you mean %1%1?</source>
        <translation>Es gibt keinen Operator %1. Meinten Sie %1%1?</translation>
    </message>
    <message>
        <source>Arguments are separated by line breaks, not semicolons.</source>
        <translation>Argumente werden durch Zeilenumbrüche getrennt, nicht durch Semikolons.</translation>
    </message>
    <message>
        <source>The character %1 has no meaning here.</source>
        <translation>Das Zeichen %1 hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>A heredoc opens with &lt;&lt;NAME or &lt;&lt;-NAME, and nothing may follow on that line, not even a space.</source>
        <translation>Ein Heredoc beginnt mit &lt;&lt;NAME oder &lt;&lt;-NAME, und in dieser Zeile darf nichts folgen, auch kein Leerzeichen.</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>das Ende der Zeile</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Ende der Datei</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>eine Zeichenkette</translation>
    </message>
    <message>
        <source>An object type&apos;s attributes are distinct, unquoted names.</source>
        <translation>Die Attribute eines Objekttyps sind verschiedene Namen ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Nomad does not allow &quot;%1&quot; in a variable&apos;s type.</source>
        <translation>Nomad erlaubt &quot;%1&quot; im Typ einer Variablen nicht.</translation>
    </message>
    <message>
        <source>This is not a type. Write string, number, bool, list(T), set(T), map(T), tuple([T]) or object({a = T}).</source>
        <translation>Das ist kein Typ. Schreiben Sie string, number, bool, list(T), set(T), map(T), tuple([T]) oder object({a = T}).</translation>
    </message>
    <message>
        <source>JSON has no infinity.</source>
        <translation>JSON kennt kein Unendlich.</translation>
    </message>
    <message>
        <source>(unknown)</source>
        <translation>(unbekannt)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong here. It goes in: %2.</source>
        <translation>&quot;%1&quot; gehört nicht hierher, sondern in: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand at the top of this file.</source>
        <translation>&quot;%1&quot; kann nicht auf der obersten Ebene dieser Datei stehen.</translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block needs a label, as in %1 &quot;name&quot; {.</source>
        <translation>Ein &quot;%1&quot;-Block braucht ein Label, wie in %1 &quot;name&quot; {.</translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block takes no label.</source>
        <translation>Ein &quot;%1&quot;-Block nimmt kein Label.</translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block takes only one label.</source>
        <translation>Ein &quot;%1&quot;-Block nimmt nur ein Label.</translation>
    </message>
    <message>
        <source>This needs a whole number from %1 to %2.</source>
        <translation>Hier ist eine ganze Zahl von %1 bis %2 nötig.</translation>
    </message>
    <message>
        <source>An item of this is null, which Nomad does not allow here.</source>
        <translation>Ein Element hiervon ist null, was Nomad hier nicht erlaubt.</translation>
    </message>
    <message>
        <source>This number is too large for JSON.</source>
        <translation>Diese Zahl ist zu groß für JSON.</translation>
    </message>
    <message>
        <source>This needs a duration such as &quot;90s&quot; or &quot;1h30m&quot;, not %1. The units are ns, us, ms, s, m and h.</source>
        <translation>Hier ist eine Dauer wie &quot;90s&quot; oder &quot;1h30m&quot; nötig, nicht %1. Die Einheiten sind ns, us, ms, s, m und h.</translation>
    </message>
    <message>
        <source>The job has more than %1 blocks.</source>
        <translation>Der Job hat mehr als %1 Blöcke.</translation>
    </message>
    <message>
        <source>The iterator is a plain name, without quotes.</source>
        <translation>Der Iterator ist ein bloßer Name ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>The labels are written out as a list of one: labels = [name].</source>
        <translation>Die Labels werden als Liste mit einem Element geschrieben: labels = [name].</translation>
    </message>
    <message>
        <source>for_each needs a list, set, map or object, not a %1.</source>
        <translation>for_each braucht eine Liste, Menge, Map oder ein Objekt, nicht %1.</translation>
    </message>
    <message>
        <source>This is a job in the API&apos;s JSON form, which is evaluated already. Open its jobspec.</source>
        <translation>Das ist ein Job im JSON-Format der API, also schon ausgewertet. Öffnen Sie seine Jobspec.</translation>
    </message>
    <message>
        <source>Lines end in CR alone, so the first comment hides the whole file. Save it with LF or CRLF.</source>
        <translation>Die Zeilen enden nur auf CR, der erste Kommentar verdeckt also die ganze Datei. Speichern Sie sie mit LF oder CRLF.</translation>
    </message>
    <message>
        <source>This template cannot be previewed until the values in its block are known.</source>
        <translation>Für diese Vorlage gibt es erst eine Vorschau, wenn die Werte ihres Blocks bekannt sind.</translation>
    </message>
    <message>
        <source>Previewed from %1. Nomad reads %2 in the task&apos;s folder, where an artifact has to put it.</source>
        <translation>Vorschau aus %1. Nomad liest %2 im Ordner des Tasks, wohin ein artifact sie legen muss.</translation>
    </message>
    <message>
        <source>The source %1 exists only in the task&apos;s folder on the client. To preview it, put a copy named %2 in the working directory.</source>
        <translation>Die Quelle %1 existiert nur im Ordner des Tasks auf dem Client. Für eine Vorschau legen Sie eine Kopie namens %2 ins Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>This scaling block&apos;s type can only be &quot;%1&quot;.</source>
        <translation>Der Typ dieses scaling-Blocks kann nur &quot;%1&quot; sein.</translation>
    </message>
    <message>
        <source>The condition must refer to var.%1, and to nothing else.</source>
        <translation>Die Bedingung muss sich auf var.%1 beziehen, und auf nichts anderes.</translation>
    </message>
    <message>
        <source>The message must start with a capital and end in &quot;.&quot;, &quot;?&quot; or &quot;!&quot;.</source>
        <translation>Die Meldung muss mit einem Großbuchstaben beginnen und auf &quot;.&quot;, &quot;?&quot; oder &quot;!&quot; enden.</translation>
    </message>
    <message>
        <source>A var-file holds only lines of the form name = value.</source>
        <translation>Eine Variablendatei enthält nur Zeilen der Form Name = Wert.</translation>
    </message>
    <message>
        <source>there is no name before &quot;=&quot;</source>
        <translation>vor &quot;=&quot; steht kein Name</translation>
    </message>
    <message>
        <source>a name starts with a letter or _, and goes on with letters, digits, _, . and /</source>
        <translation>ein Name beginnt mit einem Buchstaben oder _, gefolgt von Buchstaben, Ziffern, _, . und /</translation>
    </message>
    <message>
        <source>a quote is not closed on this line; toJSON writes any value safely</source>
        <translation>ein Anführungszeichen wird in dieser Zeile nicht geschlossen; toJSON schreibt jeden Wert sicher</translation>
    </message>
    <message>
        <source>between double quotes, only JSON&apos;s escapes are allowed</source>
        <translation>zwischen doppelten Anführungszeichen sind nur die Maskierungen von JSON erlaubt</translation>
    </message>
    <message>
        <source>a value cannot hold a tab or another control character</source>
        <translation>ein Wert darf weder Tabulator noch andere Steuerzeichen enthalten</translation>
    </message>
    <message>
        <source>the line is longer than 64 KB</source>
        <translation>die Zeile ist länger als 64 KB</translation>
    </message>
    <message>
        <source>there is no &quot;=&quot;</source>
        <translation>es fehlt ein &quot;=&quot;</translation>
    </message>
    <message>
        <source>the value is not UTF-8, or Nomad cuts its last character in two at the comment</source>
        <translation>der Wert ist kein UTF-8, oder Nomad zerteilt am Kommentar sein letztes Zeichen</translation>
    </message>
    <message>
        <source>line %1 of the rendered file is not a variable: %2</source>
        <translation>Zeile %1 der gerenderten Datei ist keine Variable: %2</translation>
    </message>
    <message>
        <source>it needs a list of services, not a %1</source>
        <translation>nötig ist eine Liste von Diensten, nicht %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot; ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value, so it cannot also hold &quot;%2&quot;</source>
        <translation>&quot;%1&quot; hat einen Wert und kann daher nicht auch &quot;%2&quot; enthalten</translation>
    </message>
    <message>
        <source>there is no value to look for</source>
        <translation>es gibt keinen Wert, der zu suchen wäre</translation>
    </message>
    <message>
        <source>Keys grouped by their first folder.</source>
        <translation>Schlüssel, gruppiert nach ihrem ersten Ordner.</translation>
    </message>
    <message>
        <source>Instances grouped by the named service meta values; name|int sorts as a number.</source>
        <translation>Instanzen, gruppiert nach den genannten Meta-Werten; name|int sortiert als Zahl.</translation>
    </message>
    <message>
        <source>Instances grouped by port.</source>
        <translation>Instanzen, gruppiert nach Port.</translation>
    </message>
    <message>
        <source>Services or instances grouped by tag.</source>
        <translation>Dienste oder Instanzen, gruppiert nach Tag.</translation>
    </message>
    <message>
        <source>Keys as nested maps, one level for each folder.</source>
        <translation>Schlüssel als verschachtelte Maps, eine Ebene je Ordner.</translation>
    </message>
    <message>
        <source>A map with slashes in its keys as nested maps.</source>
        <translation>Eine Map mit Schrägstrichen in den Schlüsseln als verschachtelte Maps.</translation>
    </message>
    <message>
        <source>Fills the target&apos;s missing and empty entries from the source, at every depth.</source>
        <translation>Füllt fehlende und leere Einträge des Ziels aus der Quelle, in jeder Tiefe.</translation>
    </message>
    <message>
        <source>Copies the source&apos;s entries into the target, at every depth.</source>
        <translation>Kopiert die Einträge der Quelle ins Ziel, in jeder Tiefe.</translation>
    </message>
    <message>
        <source>As mergeMap, from several sources.</source>
        <translation>Wie mergeMap, aus mehreren Quellen.</translation>
    </message>
    <message>
        <source>As mergeMapWithOverride, from several sources.</source>
        <translation>Wie mergeMapWithOverride, aus mehreren Quellen.</translation>
    </message>
    <message>
        <source>Whether a list holds the value, or a string the text.</source>
        <translation>Ob eine Liste den Wert enthält, oder eine Zeichenkette den Text.</translation>
    </message>
    <message>
        <source>As contains, with the arguments the other way round.</source>
        <translation>Wie contains, mit vertauschten Argumenten.</translation>
    </message>
    <message>
        <source>Whether the list holds every wanted value.</source>
        <translation>Ob die Liste jeden gesuchten Wert enthält.</translation>
    </message>
    <message>
        <source>Whether the list holds some wanted value.</source>
        <translation>Ob die Liste einen der gesuchten Werte enthält.</translation>
    </message>
    <message>
        <source>Whether the list holds no wanted value.</source>
        <translation>Ob die Liste keinen gesuchten Wert enthält.</translation>
    </message>
    <message>
        <source>Whether the list lacks some wanted value.</source>
        <translation>Ob der Liste einer der gesuchten Werte fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form that this look-up takes</source>
        <translation>&quot;%1&quot; hat nicht die Form, die diese Abfrage nimmt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the options ns, partition, peer and sameness-group</source>
        <translation>&quot;%1&quot; ist keine der Optionen ns, partition, peer und sameness-group</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the filters any, passing, warning, critical and maintenance</source>
        <translation>&quot;%1&quot; ist keiner der Filter any, passing, warning, critical und maintenance</translation>
    </message>
    <message>
        <source>absent: no key starts with &quot;%1&quot;</source>
        <translation>nicht vorhanden: Kein Schlüssel beginnt mit &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no instance has the tag &quot;%1&quot;</source>
        <translation>keine Instanz hat das Tag &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no instance has the tag &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>keine Instanz hat das Tag &quot;%1&quot;; meinten Sie &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>all instances are unhealthy (%1)</source>
        <translation>keine Instanz ist gesund (%1)</translation>
    </message>
    <message>
        <source>no instance is %1</source>
        <translation>keine Instanz ist %1</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>es gibt keine</translation>
    </message>
    <message>
        <source>it takes at most one argument</source>
        <translation>sie nimmt höchstens ein Argument</translation>
    </message>
    <message>
        <source>caLeaf makes Consul issue a certificate, so a preview shows a placeholder.</source>
        <translation>caLeaf lässt Consul ein Zertifikat ausstellen, die Vorschau zeigt daher einen Platzhalter.</translation>
    </message>
    <message>
        <source>%1 cannot be previewed</source>
        <translation>für %1 gibt es keine Vorschau</translation>
    </message>
    <message>
        <source>The value of a Consul key. Waits until the key exists.</source>
        <translation>Der Wert eines Consul-Schlüssels. Wartet, bis er existiert.</translation>
    </message>
    <message>
        <source>Whether a Consul key exists.</source>
        <translation>Ob ein Consul-Schlüssel existiert.</translation>
    </message>
    <message>
        <source>The value of a Consul key, or the default if it is absent or empty.</source>
        <translation>Der Wert eines Consul-Schlüssels, oder die Vorgabe, wenn er fehlt oder leer ist.</translation>
    </message>
    <message>
        <source>The keys directly below a prefix, each with Key, Value and Path.</source>
        <translation>Die Schlüssel direkt unter einem Präfix, je mit Key, Value und Path.</translation>
    </message>
    <message>
        <source>As ls, but waits while there are none.</source>
        <translation>Wie ls, wartet aber, solange es keine gibt.</translation>
    </message>
    <message>
        <source>All the keys below a prefix, each with Key, Value and Path.</source>
        <translation>Alle Schlüssel unter einem Präfix, je mit Key, Value und Path.</translation>
    </message>
    <message>
        <source>As tree, but waits while there are none.</source>
        <translation>Wie tree, wartet aber, solange es keine gibt.</translation>
    </message>
    <message>
        <source>The healthy instances of &quot;tag.name@datacenter~near|filters&quot;.</source>
        <translation>Die gesunden Instanzen von &quot;tag.name@datacenter~near|filters&quot;.</translation>
    </message>
    <message>
        <source>As service, for the instances that take a service&apos;s Connect traffic.</source>
        <translation>Wie service, für die Instanzen, die den Connect-Verkehr eines Dienstes annehmen.</translation>
    </message>
    <message>
        <source>The Name and Tags of each Consul service.</source>
        <translation>Name und Tags jedes Consul-Dienstes.</translation>
    </message>
    <message>
        <source>The nodes in Consul&apos;s catalog.</source>
        <translation>Die Knoten in Consuls Katalog.</translation>
    </message>
    <message>
        <source>A Node and its Services; without a name, the agent&apos;s own.</source>
        <translation>Ein Node und seine Services; ohne Namen der des Agenten.</translation>
    </message>
    <message>
        <source>The names of Consul&apos;s datacenters.</source>
        <translation>Die Namen von Consuls Rechenzentren.</translation>
    </message>
    <message>
        <source>The root certificates of Connect&apos;s authority.</source>
        <translation>Die Wurzelzertifikate der Connect-Zertifizierungsstelle.</translation>
    </message>
    <message>
        <source>A service&apos;s Connect certificate. A preview shows a placeholder.</source>
        <translation>Das Connect-Zertifikat eines Dienstes. Die Vorschau zeigt einen Platzhalter.</translation>
    </message>
    <message>
        <source>Consul&apos;s admin partitions. Cannot be previewed.</source>
        <translation>Consuls Verwaltungspartitionen. Ohne Vorschau.</translation>
    </message>
    <message>
        <source>Consul&apos;s cluster peerings. Cannot be previewed.</source>
        <translation>Consuls Cluster-Peerings. Ohne Vorschau.</translation>
    </message>
    <message>
        <source>The services shared with or by other partitions. Cannot be previewed.</source>
        <translation>Die mit oder von anderen Partitionen geteilten Dienste. Ohne Vorschau.</translation>
    </message>
    <message>
        <source>&lt;caLeaf: not previewed&gt;</source>
        <translation>&lt;caLeaf: keine Vorschau&gt;</translation>
    </message>
    <message>
        <source>%1 is no such number</source>
        <translation>%1 ist keine solche Zahl</translation>
    </message>
    <message>
        <source>the number %1 is too large for a float64</source>
        <translation>die Zahl %1 ist zu groß für ein float64</translation>
    </message>
    <message>
        <source>a %1 cannot be written as JSON</source>
        <translation>%1 lässt sich nicht als JSON schreiben</translation>
    </message>
    <message>
        <source>JSON has no %1</source>
        <translation>JSON kennt kein %1</translation>
    </message>
    <message>
        <source>the text is not JSON at byte %1: %2</source>
        <translation>der Text ist bei Byte %1 kein JSON: %2</translation>
    </message>
    <message>
        <source>The value that the JSON stands for; numbers are float64, and &quot;&quot; is an empty map.</source>
        <translation>Der Wert, für den das JSON steht; Zahlen sind float64, und &quot;&quot; ist eine leere Map.</translation>
    </message>
    <message>
        <source>The value that the JSON stands for, or no value if it is not JSON.</source>
        <translation>Der Wert, für den das JSON steht, oder kein Wert, wenn es kein JSON ist.</translation>
    </message>
    <message>
        <source>The value that the YAML stands for; &quot;&quot; is an empty map.</source>
        <translation>Der Wert, für den das YAML steht; &quot;&quot; ist eine leere Map.</translation>
    </message>
    <message>
        <source>The value as indented JSON.</source>
        <translation>Der Wert als eingerücktes JSON.</translation>
    </message>
    <message>
        <source>As toJSON, leaving &lt;, &gt; and &amp; as they are.</source>
        <translation>Wie toJSON, lässt aber &lt;, &gt; und &amp; stehen.</translation>
    </message>
    <message>
        <source>As toJSONPretty, leaving &lt;, &gt; and &amp; as they are.</source>
        <translation>Wie toJSONPretty, lässt aber &lt;, &gt; und &amp; stehen.</translation>
    </message>
    <message>
        <source>As toJSON, but &quot;&quot; for what JSON cannot hold.</source>
        <translation>Wie toJSON, aber &quot;&quot; für das, was JSON nicht fasst.</translation>
    </message>
    <message>
        <source>As toJSONPretty, but &quot;&quot; for what JSON cannot hold.</source>
        <translation>Wie toJSONPretty, aber &quot;&quot; für das, was JSON nicht fasst.</translation>
    </message>
    <message>
        <source>The value as TOML.</source>
        <translation>Der Wert als TOML.</translation>
    </message>
    <message>
        <source>The values with their types and sizes, for debugging.</source>
        <translation>Die Werte mit Typen und Größen, zur Fehlersuche.</translation>
    </message>
    <message>
        <source>As printf, but %v follows pointers and %#v shows types.</source>
        <translation>Wie printf, aber %v folgt Zeigern, und %#v zeigt Typen.</translation>
    </message>
    <message>
        <source>Writes to the renderer&apos;s log, and gives &quot;&quot;.</source>
        <translation>Schreibt ins Log des Renderers und ergibt &quot;&quot;.</translation>
    </message>
    <message>
        <source>it depends on the node; set a sample value or choose a real node</source>
        <translation>das hängt vom Knoten ab; setzen Sie einen Beispielwert, oder wählen Sie einen echten Knoten</translation>
    </message>
    <message>
        <source>the variable %1 is empty or not set</source>
        <translation>die Variable %1 ist leer oder nicht gesetzt</translation>
    </message>
    <message>
        <source>%1 is outside the task&apos;s folder. The path is one on the client, not in the container</source>
        <translation>%1 liegt außerhalb des Task-Ordners. Der Pfad gilt auf dem Client, nicht im Container</translation>
    </message>
    <message>
        <source>the file is in the task&apos;s folder on the client, so it cannot be previewed</source>
        <translation>die Datei liegt im Ordner des Tasks auf dem Client, es gibt also keine Vorschau</translation>
    </message>
    <message>
        <source>it takes at most one layout</source>
        <translation>sie nimmt höchstens ein Layout</translation>
    </message>
    <message>
        <source>it takes a name and at most one value</source>
        <translation>sie nimmt einen Namen und höchstens einen Wert</translation>
    </message>
    <message>
        <source>A preview writes no files, so writeToFile does nothing here.</source>
        <translation>Eine Vorschau schreibt keine Dateien, writeToFile tut hier also nichts.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a map</source>
        <translation>&quot;%1&quot; ist keine Map</translation>
    </message>
    <message>
        <source>A variable of the environment, or &quot;&quot;.</source>
        <translation>Eine Umgebungsvariable, oder &quot;&quot;.</translation>
    </message>
    <message>
        <source>A variable of the environment, or the default if it is not set.</source>
        <translation>Eine Umgebungsvariable, oder die Vorgabe, wenn sie nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>A variable of the environment; an error if it is empty.</source>
        <translation>Eine Umgebungsvariable; ein Fehler, wenn sie leer ist.</translation>
    </message>
    <message>
        <source>The text of a file. In a job it is on the client, and cannot be previewed.</source>
        <translation>Der Text einer Datei. In einem Job liegt sie auf dem Client und hat keine Vorschau.</translation>
    </message>
    <message>
        <source>The time now, in UTC: RFC 3339, a Go layout, or &quot;unix&quot;.</source>
        <translation>Die jetzige Zeit in UTC: RFC 3339, ein Go-Layout oder &quot;unix&quot;.</translation>
    </message>
    <message>
        <source>A store for this pass, with Key, Get, Set, SetX, MapSet, MapSetX and MapValues.</source>
        <translation>Ein Speicher für diesen Durchlauf, mit Key, Get, Set, SetX, MapSet, MapSetX und MapValues.</translation>
    </message>
    <message>
        <source>What a defined template renders, as a string. Nomad denies it by default.</source>
        <translation>Was eine definierte Vorlage rendert, als Zeichenkette. Nomad verbietet sie standardmäßig.</translation>
    </message>
    <message>
        <source>The output of a program. A preview shows a placeholder; Nomad denies it by default.</source>
        <translation>Die Ausgabe eines Programms. Die Vorschau zeigt einen Platzhalter; Nomad verbietet sie standardmäßig.</translation>
    </message>
    <message>
        <source>A preview runs no programs, so plugin gives a placeholder.</source>
        <translation>Eine Vorschau führt keine Programme aus, plugin ergibt also einen Platzhalter.</translation>
    </message>
    <message>
        <source>An address of the client&apos;s network interfaces. A preview shows a placeholder.</source>
        <translation>Eine Adresse der Netzwerkschnittstellen des Clients. Die Vorschau zeigt einen Platzhalter.</translation>
    </message>
    <message>
        <source>sockaddr looks at the client&apos;s network interfaces, so a preview shows a placeholder.</source>
        <translation>sockaddr betrachtet die Netzwerkschnittstellen des Clients, die Vorschau zeigt daher einen Platzhalter.</translation>
    </message>
    <message>
        <source>Writes a file. A preview does not; Nomad denies it by default.</source>
        <translation>Schreibt eine Datei. Die Vorschau tut das nicht; Nomad verbietet sie standardmäßig.</translation>
    </message>
    <message>
        <source>it needs numbers, not a %1; parseInt reads one from a string</source>
        <translation>nötig sind Zahlen, nicht %1; parseInt liest eine aus einer Zeichenkette</translation>
    </message>
    <message>
        <source>it needs whole numbers</source>
        <translation>nötig sind ganze Zahlen</translation>
    </message>
    <message>
        <source>integer divide by zero</source>
        <translation>Ganzzahldivision durch null</translation>
    </message>
    <message>
        <source>it needs whole numbers, or strings of them, not a %1</source>
        <translation>nötig sind ganze Zahlen, auch als Zeichenketten, nicht %1</translation>
    </message>
    <message>
        <source>it takes an end, or a start and an end</source>
        <translation>sie nimmt ein Ende, oder Anfang und Ende</translation>
    </message>
    <message>
        <source>The remainder of a / b.</source>
        <translation>Der Rest von a / b.</translation>
    </message>
    <message>
        <source>The smaller number.</source>
        <translation>Die kleinere Zahl.</translation>
    </message>
    <message>
        <source>The larger number.</source>
        <translation>Die größere Zahl.</translation>
    </message>
    <message>
        <source>The numbers from a start (0) to before an end, for range.</source>
        <translation>Die Zahlen von einem Anfang (0) bis vor ein Ende, für range.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form path@namespace.region</source>
        <translation>&quot;%1&quot; hat nicht die Form pfad@namensraum.region</translation>
    </message>
    <message>
        <source>The snapshot was taken without secret values, so the preview shows placeholders.</source>
        <translation>Das Abbild wurde ohne geheime Werte erstellt, die Vorschau zeigt daher Platzhalter.</translation>
    </message>
    <message>
        <source>it takes at most one prefix</source>
        <translation>sie nimmt höchstens ein Präfix</translation>
    </message>
    <message>
        <source>absent, or hidden from this token</source>
        <translation>nicht vorhanden, oder vor diesem Token verborgen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form @region</source>
        <translation>&quot;%1&quot; hat nicht die Form @region</translation>
    </message>
    <message>
        <source>it takes a service; or a count of type int, a key and a service</source>
        <translation>sie nimmt einen Dienst; oder eine Anzahl vom Typ int, einen Schlüssel und einen Dienst</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form tag.name@region</source>
        <translation>&quot;%1&quot; hat nicht die Form tag.name@region</translation>
    </message>
    <message>
        <source>Nomad refuses a negative count or an empty key</source>
        <translation>Nomad lehnt eine negative Anzahl oder einen leeren Schlüssel ab</translation>
    </message>
    <message>
        <source>The instances of &quot;tag.name@region&quot;; with a count and a key first, a stable choice of them.</source>
        <translation>Die Instanzen von &quot;tag.name@region&quot;; mit Anzahl und Schlüssel davor eine stabile Auswahl daraus.</translation>
    </message>
    <message>
        <source>The Name and Tags of each Nomad service.</source>
        <translation>Name und Tags jedes Nomad-Dienstes.</translation>
    </message>
    <message>
        <source>The items of the variable &quot;path@namespace.region&quot;. Waits until it exists.</source>
        <translation>Die Einträge der Variablen &quot;pfad@namensraum.region&quot;. Wartet, bis sie existiert.</translation>
    </message>
    <message>
        <source>Whether a Nomad variable exists.</source>
        <translation>Ob eine Nomad-Variable existiert.</translation>
    </message>
    <message>
        <source>The variables whose paths start with the prefix, without their items.</source>
        <translation>Die Variablen, deren Pfade mit dem Präfix beginnen, ohne ihre Einträge.</translation>
    </message>
    <message>
        <source>As nomadVarList, but waits while there are none.</source>
        <translation>Wie nomadVarList, wartet aber, solange es keine gibt.</translation>
    </message>
    <message>
        <source>it needs a list, not a %1</source>
        <translation>nötig ist eine Liste, nicht %1</translation>
    </message>
    <message>
        <source>the positions are out of range</source>
        <translation>die Positionen liegen außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>the size must be at least 1</source>
        <translation>die Größe muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>it takes keys, a default and a map</source>
        <translation>sie nimmt Schlüssel, eine Vorgabe und eine Map</translation>
    </message>
    <message>
        <source>it goes by string keys through maps, not by a %1 through a %2</source>
        <translation>sie geht mit Zeichenketten durch Maps, nicht mit %1 durch %2</translation>
    </message>
    <message>
        <source>A list of the arguments.</source>
        <translation>Eine Liste der Argumente.</translation>
    </message>
    <message>
        <source>A new list with the item at its end.</source>
        <translation>Eine neue Liste mit dem Element am Ende.</translation>
    </message>
    <message>
        <source>A new list with the item at its start.</source>
        <translation>Eine neue Liste mit dem Element am Anfang.</translation>
    </message>
    <message>
        <source>The first item, or no value.</source>
        <translation>Das erste Element, oder kein Wert.</translation>
    </message>
    <message>
        <source>The last item, or no value.</source>
        <translation>Das letzte Element, oder kein Wert.</translation>
    </message>
    <message>
        <source>All but the first item.</source>
        <translation>Alle Elemente außer dem ersten.</translation>
    </message>
    <message>
        <source>All but the last item.</source>
        <translation>Alle Elemente außer dem letzten.</translation>
    </message>
    <message>
        <source>The items in reverse order.</source>
        <translation>Die Elemente in umgekehrter Reihenfolge.</translation>
    </message>
    <message>
        <source>The list without repeats.</source>
        <translation>Die Liste ohne Wiederholungen.</translation>
    </message>
    <message>
        <source>The list without those values.</source>
        <translation>Die Liste ohne diese Werte.</translation>
    </message>
    <message>
        <source>The list without its empty items.</source>
        <translation>Die Liste ohne ihre leeren Elemente.</translation>
    </message>
    <message>
        <source>Whether the list holds the value.</source>
        <translation>Ob die Liste den Wert enthält.</translation>
    </message>
    <message>
        <source>The items from a start to before an end.</source>
        <translation>Die Elemente von einem Anfang bis vor ein Ende.</translation>
    </message>
    <message>
        <source>A map of the arguments, taken in pairs.</source>
        <translation>Eine Map aus den Argumenten, paarweise genommen.</translation>
    </message>
    <message>
        <source>The value at a key, or &quot;&quot;.</source>
        <translation>Der Wert zu einem Schlüssel, oder &quot;&quot;.</translation>
    </message>
    <message>
        <source>Sets a key in the map itself, and gives the map.</source>
        <translation>Setzt einen Schlüssel in der Map selbst und ergibt die Map.</translation>
    </message>
    <message>
        <source>Removes a key from the map itself, and gives the map.</source>
        <translation>Entfernt einen Schlüssel aus der Map selbst und ergibt die Map.</translation>
    </message>
    <message>
        <source>Whether the map has the key.</source>
        <translation>Ob die Map den Schlüssel hat.</translation>
    </message>
    <message>
        <source>The value at a key in each map that has it.</source>
        <translation>Der Wert zu einem Schlüssel in jeder Map, die ihn hat.</translation>
    </message>
    <message>
        <source>The keys. The real order is random, so sort them.</source>
        <translation>Die Schlüssel. Die echte Reihenfolge ist zufällig; sortieren Sie sie.</translation>
    </message>
    <message>
        <source>The values. The real order is random.</source>
        <translation>Die Werte. Die echte Reihenfolge ist zufällig.</translation>
    </message>
    <message>
        <source>A new map with only those keys.</source>
        <translation>Eine neue Map nur mit diesen Schlüsseln.</translation>
    </message>
    <message>
        <source>A new map without those keys.</source>
        <translation>Eine neue Map ohne diese Schlüssel.</translation>
    </message>
    <message>
        <source>The value at a path of keys, or the default.</source>
        <translation>Der Wert an einem Pfad aus Schlüsseln, oder die Vorgabe.</translation>
    </message>
    <message>
        <source>A copy that shares no map with the value.</source>
        <translation>Eine Kopie, die keine Map mit dem Wert teilt.</translation>
    </message>
    <message>
        <source>there is no value to copy</source>
        <translation>es gibt keinen Wert zum Kopieren</translation>
    </message>
    <message>
        <source>Whether the values have the same types and contents.</source>
        <translation>Ob die Werte dieselben Typen und Inhalte haben.</translation>
    </message>
    <message>
        <source>The value, or the default if it is empty.</source>
        <translation>Der Wert, oder die Vorgabe, wenn er leer ist.</translation>
    </message>
    <message>
        <source>The first value that is not empty.</source>
        <translation>Der erste nicht leere Wert.</translation>
    </message>
    <message>
        <source>One of two values.</source>
        <translation>Einer von zwei Werten.</translation>
    </message>
    <message>
        <source>Whether no value is empty.</source>
        <translation>Ob kein Wert leer ist.</translation>
    </message>
    <message>
        <source>Whether some value is not empty.</source>
        <translation>Ob ein Wert nicht leer ist.</translation>
    </message>
    <message>
        <source>The name of the value&apos;s Go type.</source>
        <translation>Der Name des Go-Typs des Werts.</translation>
    </message>
    <message>
        <source>Whether the value has that Go type.</source>
        <translation>Ob der Wert diesen Go-Typ hat.</translation>
    </message>
    <message>
        <source>Whether the value has that Go type, or points to it.</source>
        <translation>Ob der Wert diesen Go-Typ hat oder darauf zeigt.</translation>
    </message>
    <message>
        <source>The value&apos;s Go kind, such as slice or map.</source>
        <translation>Die Go-Art des Werts, etwa slice oder map.</translation>
    </message>
    <message>
        <source>Whether the value is of that Go kind.</source>
        <translation>Ob der Wert von dieser Go-Art ist.</translation>
    </message>
    <message>
        <source>the end must be above the start</source>
        <translation>das Ende muss über dem Anfang liegen</translation>
    </message>
    <message>
        <source>it needs a certificate and a private key, each as PEM in Base64</source>
        <translation>nötig sind ein Zertifikat und ein privater Schlüssel, je als PEM in Base64</translation>
    </message>
    <message>
        <source>%1 makes a new key at each render, so a preview shows a placeholder.</source>
        <translation>%1 erzeugt bei jedem Rendern einen neuen Schlüssel, die Vorschau zeigt daher einen Platzhalter.</translation>
    </message>
    <message>
        <source>A random int from the start to before the end.</source>
        <translation>Ein zufälliges int vom Anfang bis vor das Ende.</translation>
    </message>
    <message>
        <source>The characters in a random order.</source>
        <translation>Die Zeichen in zufälliger Reihenfolge.</translation>
    </message>
    <message>
        <source>A salted bcrypt hash.</source>
        <translation>Ein gesalzener bcrypt-Hash.</translation>
    </message>
    <message>
        <source>A line for an htpasswd file.</source>
        <translation>Eine Zeile für eine htpasswd-Datei.</translation>
    </message>
    <message>
        <source>A site&apos;s password, by the Master Password algorithm.</source>
        <translation>Das Passwort einer Website nach dem Master-Password-Verfahren.</translation>
    </message>
    <message>
        <source>The text under AES-256-CBC, in Base64.</source>
        <translation>Der Text unter AES-256-CBC, in Base64.</translation>
    </message>
    <message>
        <source>Undoes sprig_encryptAES.</source>
        <translation>Kehrt sprig_encryptAES um.</translation>
    </message>
    <message>
        <source>A Cert and Key from their PEM in Base64.</source>
        <translation>Cert und Key aus ihrem PEM in Base64.</translation>
    </message>
    <message>
        <source>A new private key. A preview shows a placeholder.</source>
        <translation>Ein neuer privater Schlüssel. Die Vorschau zeigt einen Platzhalter.</translation>
    </message>
    <message>
        <source>A new authority. A preview shows placeholders.</source>
        <translation>Eine neue Zertifizierungsstelle. Die Vorschau zeigt Platzhalter.</translation>
    </message>
    <message>
        <source>A new authority for a key. A preview shows placeholders.</source>
        <translation>Eine neue Zertifizierungsstelle zu einem Schlüssel. Die Vorschau zeigt Platzhalter.</translation>
    </message>
    <message>
        <source>A new certificate. A preview shows placeholders.</source>
        <translation>Ein neues Zertifikat. Die Vorschau zeigt Platzhalter.</translation>
    </message>
    <message>
        <source>A new certificate for a key. A preview shows placeholders.</source>
        <translation>Ein neues Zertifikat zu einem Schlüssel. Die Vorschau zeigt Platzhalter.</translation>
    </message>
    <message>
        <source>A new signed certificate. A preview shows placeholders.</source>
        <translation>Ein neues signiertes Zertifikat. Die Vorschau zeigt Platzhalter.</translation>
    </message>
    <message>
        <source>A new signed certificate for a key. A preview shows placeholders.</source>
        <translation>Ein neues signiertes Zertifikat zu einem Schlüssel. Die Vorschau zeigt Platzhalter.</translation>
    </message>
    <message>
        <source>it needs finite numbers</source>
        <translation>nötig sind endliche Zahlen</translation>
    </message>
    <message>
        <source>decimal division by 0</source>
        <translation>Dezimaldivision durch 0</translation>
    </message>
    <message>
        <source>The decimal int in the text, or 0.</source>
        <translation>Das dezimale int im Text, oder 0.</translation>
    </message>
    <message>
        <source>The value as an int, or 0.</source>
        <translation>Der Wert als int, oder 0.</translation>
    </message>
    <message>
        <source>The value as an int64, or 0.</source>
        <translation>Der Wert als int64, oder 0.</translation>
    </message>
    <message>
        <source>The value as a float64, or 0.</source>
        <translation>Der Wert als float64, oder 0.</translation>
    </message>
    <message>
        <source>Reads an octal number, or gives 0.</source>
        <translation>Liest eine Oktalzahl, oder ergibt 0.</translation>
    </message>
    <message>
        <source>The sum, as an int64.</source>
        <translation>Die Summe, als int64.</translation>
    </message>
    <message>
        <source>One more.</source>
        <translation>Eins mehr.</translation>
    </message>
    <message>
        <source>The product, as an int64.</source>
        <translation>Das Produkt, als int64.</translation>
    </message>
    <message>
        <source>The largest, as an int64.</source>
        <translation>Die größte, als int64.</translation>
    </message>
    <message>
        <source>The smallest, as an int64.</source>
        <translation>Die kleinste, als int64.</translation>
    </message>
    <message>
        <source>The largest, as a float64.</source>
        <translation>Die größte, als float64.</translation>
    </message>
    <message>
        <source>The smallest, as a float64.</source>
        <translation>Die kleinste, als float64.</translation>
    </message>
    <message>
        <source>The sum, in decimal arithmetic.</source>
        <translation>Die Summe, dezimal gerechnet.</translation>
    </message>
    <message>
        <source>One more, in decimal arithmetic.</source>
        <translation>Eins mehr, dezimal gerechnet.</translation>
    </message>
    <message>
        <source>The first less the others, in decimal arithmetic.</source>
        <translation>Die erste minus die anderen, dezimal gerechnet.</translation>
    </message>
    <message>
        <source>The product, in decimal arithmetic.</source>
        <translation>Das Produkt, dezimal gerechnet.</translation>
    </message>
    <message>
        <source>The first divided by the others, to 16 decimal places.</source>
        <translation>Die erste geteilt durch die anderen, auf 16 Nachkommastellen.</translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation>Rundet auf.</translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation>Rundet ab.</translation>
    </message>
    <message>
        <source>Rounds to decimal places.</source>
        <translation>Rundet auf Nachkommastellen.</translation>
    </message>
    <message>
        <source>The numbers from 0 to before the end.</source>
        <translation>Die Zahlen von 0 bis vor das Ende.</translation>
    </message>
    <message>
        <source>The numbers from the start to before the end.</source>
        <translation>Die Zahlen vom Anfang bis vor das Ende.</translation>
    </message>
    <message>
        <source>The numbers as the seq command counts them, with spaces between.</source>
        <translation>Die Zahlen, wie der Befehl seq sie zählt, mit Leerzeichen dazwischen.</translation>
    </message>
    <message>
        <source>the count cannot be negative</source>
        <translation>die Anzahl darf nicht negativ sein</translation>
    </message>
    <message>
        <source>Stops the render with an error.</source>
        <translation>Bricht das Rendern mit einem Fehler ab.</translation>
    </message>
    <message>
        <source>Shortens the text to a width with &quot;...&quot;.</source>
        <translation>Kürzt den Text mit &quot;...&quot; auf eine Breite.</translation>
    </message>
    <message>
        <source>Shortens the text at both ends with &quot;...&quot;.</source>
        <translation>Kürzt den Text an beiden Enden mit &quot;...&quot;.</translation>
    </message>
    <message>
        <source>The first bytes of the text; the last if the size is negative.</source>
        <translation>Die ersten Bytes des Texts; die letzten bei negativer Größe.</translation>
    </message>
    <message>
        <source>The bytes from the start to before the end.</source>
        <translation>Die Bytes vom Anfang bis vor das Ende.</translation>
    </message>
    <message>
        <source>The text several times over.</source>
        <translation>Der Text mehrmals hintereinander.</translation>
    </message>
    <message>
        <source>Puts spaces before every line.</source>
        <translation>Setzt Leerzeichen vor jede Zeile.</translation>
    </message>
    <message>
        <source>As sprig_indent, after a line end.</source>
        <translation>Wie sprig_indent, nach einem Zeilenende.</translation>
    </message>
    <message>
        <source>Whether the text holds the part.</source>
        <translation>Ob der Text den Teil enthält.</translation>
    </message>
    <message>
        <source>Whether the text starts with the prefix.</source>
        <translation>Ob der Text mit dem Präfix beginnt.</translation>
    </message>
    <message>
        <source>Whether the text ends with the suffix.</source>
        <translation>Ob der Text mit dem Suffix endet.</translation>
    </message>
    <message>
        <source>Each value in double quotes, with Go&apos;s escapes.</source>
        <translation>Jeder Wert in doppelten Anführungszeichen, mit Gos Maskierungen.</translation>
    </message>
    <message>
        <source>Each value in single quotes, with no escapes.</source>
        <translation>Jeder Wert in einfachen Anführungszeichen, ohne Maskierung.</translation>
    </message>
    <message>
        <source>The values with spaces between them.</source>
        <translation>Die Werte mit Leerzeichen dazwischen.</translation>
    </message>
    <message>
        <source>The first word if the count is 1, otherwise the second.</source>
        <translation>Das erste Wort bei der Anzahl 1, sonst das zweite.</translation>
    </message>
    <message>
        <source>The value as text.</source>
        <translation>Der Wert als Text.</translation>
    </message>
    <message>
        <source>A list&apos;s items as strings.</source>
        <translation>Die Elemente einer Liste als Zeichenketten.</translation>
    </message>
    <message>
        <source>Any list&apos;s items with the separator between them.</source>
        <translation>Die Elemente einer beliebigen Liste mit dem Trenner dazwischen.</translation>
    </message>
    <message>
        <source>A list&apos;s items as sorted strings.</source>
        <translation>Die Elemente einer Liste als sortierte Zeichenketten.</translation>
    </message>
    <message>
        <source>The parts of the text.</source>
        <translation>Die Teile des Texts.</translation>
    </message>
    <message>
        <source>The parts of the text, under the keys _0, _1 and so on.</source>
        <translation>Die Teile des Texts, unter den Schlüsseln _0, _1 und so weiter.</translation>
    </message>
    <message>
        <source>As sprig_split, into at most that many parts.</source>
        <translation>Wie sprig_split, in höchstens so viele Teile.</translation>
    </message>
    <message>
        <source>The Adler-32 checksum, in decimal.</source>
        <translation>Die Adler-32-Prüfsumme, dezimal.</translation>
    </message>
    <message>
        <source>The text that the Base64 stands for, or the error as text.</source>
        <translation>Der Text, für den das Base64 steht, oder der Fehler als Text.</translation>
    </message>
    <message>
        <source>The text in Base32.</source>
        <translation>Der Text in Base32.</translation>
    </message>
    <message>
        <source>The text that the Base32 stands for, or the error as text.</source>
        <translation>Der Text, für den das Base32 steht, oder der Fehler als Text.</translation>
    </message>
    <message>
        <source>A path without needless dots and slashes.</source>
        <translation>Ein Pfad ohne überflüssige Punkte und Schrägstriche.</translation>
    </message>
    <message>
        <source>A path&apos;s extension, with its dot.</source>
        <translation>Die Endung eines Pfads, mit Punkt.</translation>
    </message>
    <message>
        <source>Whether a path starts at the root.</source>
        <translation>Ob ein Pfad an der Wurzel beginnt.</translation>
    </message>
    <message>
        <source>Whether the pattern matches; false if it is not a pattern.</source>
        <translation>Ob das Muster passt; false, wenn es kein Muster ist.</translation>
    </message>
    <message>
        <source>The first match, or &quot;&quot;.</source>
        <translation>Der erste Treffer, oder &quot;&quot;.</translation>
    </message>
    <message>
        <source>The matches; -1 for all.</source>
        <translation>Die Treffer; -1 für alle.</translation>
    </message>
    <message>
        <source>The parts between matches; -1 for all.</source>
        <translation>Die Teile zwischen den Treffern; -1 für alle.</translation>
    </message>
    <message>
        <source>Replaces each match; $1 is a group.</source>
        <translation>Ersetzt jeden Treffer; $1 ist eine Gruppe.</translation>
    </message>
    <message>
        <source>Replaces each match with plain text.</source>
        <translation>Ersetzt jeden Treffer durch bloßen Text.</translation>
    </message>
    <message>
        <source>A pattern that matches just this text.</source>
        <translation>Ein Muster, das genau auf diesen Text passt.</translation>
    </message>
    <message>
        <source>As sprig_mustToDate, but the zero time if the text does not fit.</source>
        <translation>Wie sprig_mustToDate, aber die Nullzeit, wenn der Text nicht passt.</translation>
    </message>
    <message>
        <source>The time moved by a duration.</source>
        <translation>Die Zeit, um eine Dauer verschoben.</translation>
    </message>
    <message>
        <source>The seconds since 1970, as a string.</source>
        <translation>Die Sekunden seit 1970, als Zeichenkette.</translation>
    </message>
    <message>
        <source>How long ago the time was.</source>
        <translation>Wie lange die Zeit her ist.</translation>
    </message>
    <message>
        <source>Seconds, as an int64 or a string, in the form 1m35s.</source>
        <translation>Sekunden, als int64 oder Zeichenkette, in der Form 1m35s.</translation>
    </message>
    <message>
        <source>A duration in its largest unit.</source>
        <translation>Eine Dauer in ihrer größten Einheit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a URL</source>
        <translation>&quot;%1&quot; ist keine URL</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; must be a string</source>
        <translation>der Eintrag &quot;%1&quot; muss eine Zeichenkette sein</translation>
    </message>
    <message>
        <source>A map of a URL&apos;s scheme, userinfo, host, hostname, path, opaque, query and fragment.</source>
        <translation>Eine Map mit scheme, userinfo, host, hostname, path, opaque, query und fragment einer URL.</translation>
    </message>
    <message>
        <source>The URL that such a map describes.</source>
        <translation>Die URL, die eine solche Map beschreibt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a semantic version</source>
        <translation>&quot;%1&quot; ist keine semantische Version</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version constraint</source>
        <translation>&quot;%1&quot; ist keine Versionsbedingung</translation>
    </message>
    <message>
        <source>the result of IncMajor, IncMinor or IncPatch lacks this method; pass its String to sprig_semver</source>
        <translation>dem Ergebnis von IncMajor, IncMinor oder IncPatch fehlt diese Methode; übergeben Sie sein String an sprig_semver</translation>
    </message>
    <message>
        <source>A semantic version, with Major, Minor, Patch, Compare and more.</source>
        <translation>Eine semantische Version, mit Major, Minor, Patch, Compare und mehr.</translation>
    </message>
    <message>
        <source>Whether the version meets a constraint such as &quot;&gt;= 1.2, &lt; 2&quot;.</source>
        <translation>Ob die Version eine Bedingung wie &quot;&gt;= 1.2, &lt; 2&quot; erfüllt.</translation>
    </message>
    <message>
        <source>Makes the first letter of each word small.</source>
        <translation>Schreibt den ersten Buchstaben jedes Worts klein.</translation>
    </message>
    <message>
        <source>Swaps capitals and small letters.</source>
        <translation>Vertauscht Groß- und Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>The text without its white space.</source>
        <translation>Der Text ohne Leerraum.</translation>
    </message>
    <message>
        <source>The first letter of each word.</source>
        <translation>Der erste Buchstabe jedes Worts.</translation>
    </message>
    <message>
        <source>The words as max_idle_conns.</source>
        <translation>Die Wörter als max_idle_conns.</translation>
    </message>
    <message>
        <source>The words as max-idle-conns.</source>
        <translation>Die Wörter als max-idle-conns.</translation>
    </message>
    <message>
        <source>The words as MaxIdleConns.</source>
        <translation>Die Wörter als MaxIdleConns.</translation>
    </message>
    <message>
        <source>Breaks lines at spaces.</source>
        <translation>Bricht Zeilen an Leerzeichen um.</translation>
    </message>
    <message>
        <source>Breaks lines, and words that are too long.</source>
        <translation>Bricht Zeilen und zu lange Wörter um.</translation>
    </message>
    <message>
        <source>the indent cannot be negative</source>
        <translation>der Einzug darf nicht negativ sein</translation>
    </message>
    <message>
        <source>%1 is not of that type, or is out of its range</source>
        <translation>%1 ist nicht von diesem Typ oder liegt außerhalb seines Bereichs</translation>
    </message>
    <message>
        <source>The text in URL-safe Base64.</source>
        <translation>Der Text in URL-sicherem Base64.</translation>
    </message>
    <message>
        <source>The text that the URL-safe Base64 stands for.</source>
        <translation>Der Text, für den das URL-sichere Base64 steht.</translation>
    </message>
    <message>
        <source>The HMAC-SHA-256, in hexadecimal.</source>
        <translation>Der HMAC-SHA-256, hexadezimal.</translation>
    </message>
    <message>
        <source>Puts spaces before each line that is not empty.</source>
        <translation>Setzt Leerzeichen vor jede nicht leere Zeile.</translation>
    </message>
    <message>
        <source>The strings with the separator between them.</source>
        <translation>Die Zeichenketten mit dem Trenner dazwischen.</translation>
    </message>
    <message>
        <source>The parts of the trimmed text; none if it is empty.</source>
        <translation>Die Teile des gestutzten Texts; keine, wenn er leer ist.</translation>
    </message>
    <message>
        <source>A map from text such as &quot;a=1,b=2&quot;.</source>
        <translation>Eine Map aus Text wie &quot;a=1,b=2&quot;.</translation>
    </message>
    <message>
        <source>Whether an RE2 pattern matches anywhere.</source>
        <translation>Ob ein RE2-Muster irgendwo passt.</translation>
    </message>
    <message>
        <source>Reads true or false; &quot;&quot; is false.</source>
        <translation>Liest true oder false; &quot;&quot; ist false.</translation>
    </message>
    <message>
        <source>Reads an int64; &quot;&quot; is 0.</source>
        <translation>Liest ein int64; &quot;&quot; ist 0.</translation>
    </message>
    <message>
        <source>Reads a uint64; &quot;&quot; is 0.</source>
        <translation>Liest ein uint64; &quot;&quot; ist 0.</translation>
    </message>
    <message>
        <source>Reads a float64; &quot;&quot; is 0.</source>
        <translation>Liest ein float64; &quot;&quot; ist 0.</translation>
    </message>
    <message>
        <source>TOML cannot hold a list with nil in it</source>
        <translation>TOML fasst keine Liste, die nil enthält</translation>
    </message>
    <message>
        <source>TOML needs string keys, which a %1 does not have</source>
        <translation>TOML braucht Zeichenketten als Schlüssel, und %1 hat keine</translation>
    </message>
    <message>
        <source>this value cannot be a TOML document</source>
        <translation>dieser Wert kann kein TOML-Dokument sein</translation>
    </message>
    <message>
        <source>a %1 cannot be written as TOML</source>
        <translation>%1 lässt sich nicht als TOML schreiben</translation>
    </message>
    <message>
        <source>the path is empty</source>
        <translation>der Pfad ist leer</translation>
    </message>
    <message>
        <source>Reading from a %1 engine can make Vault issue a credential, so a preview shows placeholders.</source>
        <translation>Das Lesen aus einer %1-Engine kann Vault Zugangsdaten ausstellen lassen, die Vorschau zeigt daher Platzhalter.</translation>
    </message>
    <message>
        <source>&lt;%1: not previewed&gt;</source>
        <translation>&lt;%1: keine Vorschau&gt;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form key=value</source>
        <translation>&quot;%1&quot; hat nicht die Form Schlüssel=Wert</translation>
    </message>
    <message>
        <source>secret with key=value arguments writes to Vault, so a preview shows placeholders.</source>
        <translation>secret mit Argumenten der Form Schlüssel=Wert schreibt in Vault, die Vorschau zeigt daher Platzhalter.</translation>
    </message>
    <message>
        <source>pkiCert makes Vault issue a certificate, so a preview shows placeholders.</source>
        <translation>pkiCert lässt Vault ein Zertifikat ausstellen, die Vorschau zeigt daher Platzhalter.</translation>
    </message>
    <message>
        <source>A Vault secret; its values are in .Data, or .Data.data for KV version 2. With key=value pairs it is a write, which a preview does not make.</source>
        <translation>Ein Vault-Geheimnis; seine Werte stehen in .Data, bei KV-Version 2 in .Data.data. Mit Paaren Schlüssel=Wert ist es ein Schreibzugriff, den die Vorschau nicht ausführt.</translation>
    </message>
    <message>
        <source>The names in a folder of Vault.</source>
        <translation>Die Namen in einem Ordner von Vault.</translation>
    </message>
    <message>
        <source>A certificate from Vault&apos;s PKI engine, with Cert, Key and CA. A preview shows placeholders.</source>
        <translation>Ein Zertifikat aus Vaults PKI-Engine, mit Cert, Key und CA. Die Vorschau zeigt Platzhalter.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as %2</source>
        <translation>&quot;%1&quot; lässt sich nicht als %2 lesen</translation>
    </message>
    <message>
        <source>only mappings can be merged with &lt;&lt;</source>
        <translation>nur Mappings lassen sich mit &lt;&lt; zusammenführen</translation>
    </message>
    <message>
        <source>a key must be a scalar</source>
        <translation>ein Schlüssel muss ein Skalar sein</translation>
    </message>
    <message>
        <source>a %1 cannot be written as YAML</source>
        <translation>%1 lässt sich nicht als YAML schreiben</translation>
    </message>
    <message>
        <source>this function is disabled</source>
        <translation>diese Funktion ist gesperrt</translation>
    </message>
    <message>
        <source>Its look-ups lead to further ones more than %1 times. Jobwright stops at that limit.</source>
        <translation>Ihre Abfragen führen mehr als %1-mal zu weiteren. An dieser Grenze hört Jobwright auf.</translation>
    </message>
    <message>
        <source>the reason is hidden, as the name derives from a secret</source>
        <translation>der Grund ist verborgen, da der Name aus einem Geheimnis stammt</translation>
    </message>
    <message>
        <source>%1: the details are hidden, as they derive from a secret</source>
        <translation>%1: Die Einzelheiten sind verborgen, da sie aus einem Geheimnis stammen</translation>
    </message>
    <message>
        <source>instance of %1 at %2:%3</source>
        <translation>Instanz von %1 unter %2:%3</translation>
    </message>
    <message>
        <source>service %1</source>
        <translation>Dienst %1</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>A range cannot go through a %1.</source>
        <translation>range kann %1 nicht durchlaufen.</translation>
    </message>
    <message>
        <source>This is a list of records, which prints as memory addresses. Go through it with range.</source>
        <translation>Das ist eine Liste von Datensätzen, die als Speicheradressen ausgegeben wird. Durchlaufen Sie sie mit range.</translation>
    </message>
    <message>
        <source>A secret of KV version 2 keeps its values under .Data.data.</source>
        <translation>Ein Geheimnis der KV-Version 2 hält seine Werte unter .Data.data.</translation>
    </message>
    <message>
        <source>A %1 has no field %2, so the template fails once it gets here.</source>
        <translation>%1 hat kein Feld %2; die Vorlage scheitert, sobald sie hierher kommt.</translation>
    </message>
    <message>
        <source>%1 needs a string here, not a %2.</source>
        <translation>%1 braucht hier eine Zeichenkette, nicht %2.</translation>
    </message>
    <message>
        <source>%1 needs a number here, not a string. Convert it with parseInt.</source>
        <translation>%1 braucht hier eine Zahl, keine Zeichenkette. Wandeln Sie sie mit parseInt um.</translation>
    </message>
    <message>
        <source>%1 cannot compare a %2 with a %3.</source>
        <translation>%1 kann %2 nicht mit %3 vergleichen.</translation>
    </message>
    <message>
        <source>This format does not fit its arguments, and would print something like %1.</source>
        <translation>Dieses Format passt nicht zu seinen Argumenten und gäbe etwas wie %1 aus.</translation>
    </message>
    <message>
        <source>It needs a list, set or tuple, not a %1.</source>
        <translation>Nötig ist eine Liste, Menge oder ein Tupel, nicht %1.</translation>
    </message>
    <message>
        <source>It needs a string or a collection, not a %1.</source>
        <translation>Nötig ist eine Zeichenkette oder eine Sammlung, nicht %1.</translation>
    </message>
    <message>
        <source>The list has no such item.</source>
        <translation>Die Liste hat kein solches Element.</translation>
    </message>
    <message>
        <source>Every argument is null or empty.</source>
        <translation>Alle Argumente sind null oder leer.</translation>
    </message>
    <message>
        <source>It takes a map, a key and at most one default.</source>
        <translation>Sie nimmt eine Map, einen Schlüssel und höchstens eine Vorgabe.</translation>
    </message>
    <message>
        <source>It needs at least one number, and no null.</source>
        <translation>Nötig ist mindestens eine Zahl, und kein null.</translation>
    </message>
    <message>
        <source>It needs a collection of at most one item.</source>
        <translation>Nötig ist eine Sammlung mit höchstens einem Element.</translation>
    </message>
    <message>
        <source>It cannot take a null.</source>
        <translation>Sie nimmt kein null.</translation>
    </message>
    <message>
        <source>It needs as many keys as values.</source>
        <translation>Nötig sind so viele Schlüssel wie Werte.</translation>
    </message>
    <message>
        <source>Either all of the pattern&apos;s groups have names, or none has.</source>
        <translation>Entweder haben alle Gruppen des Musters Namen oder keine.</translation>
    </message>
    <message>
        <source>The pattern matches nothing in the text.</source>
        <translation>Das Muster passt auf nichts im Text.</translation>
    </message>
    <message>
        <source>Only an IPv4 network has a mask.</source>
        <translation>Nur ein IPv4-Netz hat eine Maske.</translation>
    </message>
    <message>
        <source>It needs a network, and an address or a network of the same family.</source>
        <translation>Nötig sind ein Netz und eine Adresse oder ein Netz derselben Familie.</translation>
    </message>
    <message>
        <source>Its variables are a map or an object, not a %1.</source>
        <translation>Ihre Variablen sind eine Map oder ein Objekt, nicht %1.</translation>
    </message>
    <message>
        <source>Whether every item is true.</source>
        <translation>Ob jedes Element wahr ist.</translation>
    </message>
    <message>
        <source>Whether any item is true.</source>
        <translation>Ob irgendein Element wahr ist.</translation>
    </message>
    <message>
        <source>The text that gzip and Base64 stand for.</source>
        <translation>Der Text, für den gzip und Base64 stehen.</translation>
    </message>
    <message>
        <source>The text compressed with gzip, in Base64.</source>
        <translation>Der Text, mit gzip komprimiert, in Base64.</translation>
    </message>
    <message>
        <source>The hash, in Base64.</source>
        <translation>Der Hash, in Base64.</translation>
    </message>
    <message>
        <source>Whether the network holds an address or another network.</source>
        <translation>Ob das Netz eine Adresse oder ein anderes Netz enthält.</translation>
    </message>
    <message>
        <source>The first value that is neither null nor an empty string.</source>
        <translation>Der erste Wert, der weder null noch eine leere Zeichenkette ist.</translation>
    </message>
    <message>
        <source>The value, since a preview has no ephemeral ones.</source>
        <translation>Der Wert, denn eine Vorschau hat keine flüchtigen Werte.</translation>
    </message>
    <message>
        <source>The hash of a file, in Base64.</source>
        <translation>Der Hash einer Datei, in Base64.</translation>
    </message>
    <message>
        <source>The hash of a file, in hexadecimal.</source>
        <translation>Der Hash einer Datei, hexadezimal.</translation>
    </message>
    <message>
        <source>The position of the first item that equals the value.</source>
        <translation>Die Position des ersten Elements, das dem Wert gleicht.</translation>
    </message>
    <message>
        <source>Whether the value is sensitive.</source>
        <translation>Ob der Wert vertraulich ist.</translation>
    </message>
    <message>
        <source>How many items, or characters, there are.</source>
        <translation>Wie viele Elemente oder Zeichen es sind.</translation>
    </message>
    <message>
        <source>The value under a key, or the default if there is one.</source>
        <translation>Der Wert zu einem Schlüssel, oder die Vorgabe, falls es eine gibt.</translation>
    </message>
    <message>
        <source>The values whose keys are among those wanted.</source>
        <translation>Die Werte, deren Schlüssel unter den gesuchten sind.</translation>
    </message>
    <message>
        <source>The value, no longer sensitive.</source>
        <translation>Der Wert, nicht mehr vertraulich.</translation>
    </message>
    <message>
        <source>The only item, or null if there is none.</source>
        <translation>Das einzige Element, oder null, wenn es keines gibt.</translation>
    </message>
    <message>
        <source>The time of the run, which a preview cannot know.</source>
        <translation>Die Zeit des Laufs, die eine Vorschau nicht kennen kann.</translation>
    </message>
    <message>
        <source>The first match, or its groups.</source>
        <translation>Der erste Treffer, oder seine Gruppen.</translation>
    </message>
    <message>
        <source>Every match, or the groups of each.</source>
        <translation>Alle Treffer, oder die Gruppen eines jeden.</translation>
    </message>
    <message>
        <source>Replaces each occurrence of a string, or of a pattern between slashes.</source>
        <translation>Ersetzt jedes Vorkommen einer Zeichenkette oder eines Musters zwischen Schrägstrichen.</translation>
    </message>
    <message>
        <source>The items, last first.</source>
        <translation>Die Elemente, das letzte zuerst.</translation>
    </message>
    <message>
        <source>The value, marked as sensitive.</source>
        <translation>Der Wert, als vertraulich markiert.</translation>
    </message>
    <message>
        <source>The items of the first set that the second lacks.</source>
        <translation>Die Elemente der ersten Menge, die der zweiten fehlen.</translation>
    </message>
    <message>
        <source>The total of the numbers.</source>
        <translation>Die Summe der Zahlen.</translation>
    </message>
    <message>
        <source>What a template file renders with these variables.</source>
        <translation>Was eine Vorlagendatei mit diesen Variablen rendert.</translation>
    </message>
    <message>
        <source>What a template in a string renders with these variables.</source>
        <translation>Was eine Vorlage in einer Zeichenkette mit diesen Variablen rendert.</translation>
    </message>
    <message>
        <source>The text that Base64 in another encoding stands for.</source>
        <translation>Der Text, für den Base64 in einer anderen Kodierung steht.</translation>
    </message>
    <message>
        <source>The text in another encoding, in Base64.</source>
        <translation>Der Text in einer anderen Kodierung, in Base64.</translation>
    </message>
    <message>
        <source>The value, converted.</source>
        <translation>Der Wert, umgewandelt.</translation>
    </message>
    <message>
        <source>A map of lists with its keys and items swapped.</source>
        <translation>Eine Map aus Listen mit vertauschten Schlüsseln und Elementen.</translation>
    </message>
    <message>
        <source>The text that a URL&apos;s query stands for.</source>
        <translation>Der Text, für den die Abfrage einer URL steht.</translation>
    </message>
    <message>
        <source>A random UUID, which a preview cannot know.</source>
        <translation>Eine zufällige UUID, die eine Vorschau nicht kennen kann.</translation>
    </message>
    <message>
        <source>It needs a value for each key.</source>
        <translation>Zu jedem Schlüssel ist ein Wert nötig.</translation>
    </message>
    <message>
        <source>The arguments as a list.</source>
        <translation>Die Argumente als Liste.</translation>
    </message>
    <message>
        <source>Keys and values in turn, as a map.</source>
        <translation>Abwechselnd Schlüssel und Werte, als Map.</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; here: it needs count, for_each or a provisioner.</source>
        <translation>Hier gibt es kein &quot;%1&quot;: Dazu braucht es count, for_each oder einen provisioner.</translation>
    </message>
    <message>
        <source>This module does not declare %1.</source>
        <translation>Dieses Modul deklariert %1 nicht.</translation>
    </message>
    <message>
        <source>This output holds a sensitive value, so it needs sensitive = true.</source>
        <translation>Diese Ausgabe enthält einen vertraulichen Wert und braucht daher sensitive = true.</translation>
    </message>
    <message>
        <source>A block has either count or for_each, not both.</source>
        <translation>Ein Block hat count oder for_each, nicht beides.</translation>
    </message>
    <message>
        <source>count is a whole number, and not negative.</source>
        <translation>count ist eine ganze Zahl und nicht negativ.</translation>
    </message>
    <message>
        <source>for_each cannot be sensitive, since its keys name the instances.</source>
        <translation>for_each darf nicht vertraulich sein, denn seine Schlüssel benennen die Instanzen.</translation>
    </message>
    <message>
        <source>for_each needs a map, or a set of strings, not a %1. toset() makes a set of a list.</source>
        <translation>for_each braucht eine Map oder eine Menge von Zeichenketten, nicht %1. toset() macht aus einer Liste eine Menge.</translation>
    </message>
    <message>
        <source>Only a local module can be previewed, so this one&apos;s outputs are unknown.</source>
        <translation>Nur für ein lokales Modul gibt es eine Vorschau, die Ausgaben von diesem sind also unbekannt.</translation>
    </message>
    <message>
        <source>This policy is left out of a plan, as it has values that are unknown or sensitive, or a namespace or partition.</source>
        <translation>Diese Richtlinie bleibt beim Planen außen vor, denn sie hat unbekannte oder vertrauliche Werte, einen Namensraum oder eine Partition.</translation>
    </message>
    <message>
        <source>A policy&apos;s name has 1 to 128 letters, digits, - and _.</source>
        <translation>Der Name einer Richtlinie hat 1 bis 128 Buchstaben, Ziffern, - und _.</translation>
    </message>
    <message>
        <source>policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>The template is not given &quot;%1&quot;. If it is meant for a shell, write $${%1}.</source>
        <translation>Die Vorlage erhält &quot;%1&quot; nicht. Ist es für eine Shell gedacht, schreiben Sie $${%1}.</translation>
    </message>
    <message>
        <source>declaration</source>
        <translation>Deklaration</translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block takes %2 labels.</source>
        <translation>Ein &quot;%1&quot;-Block nimmt %2 Labels.</translation>
    </message>
    <message>
        <source>%1 holds no file that ends in .tf.</source>
        <translation>%1 enthält keine Datei, die auf .tf endet.</translation>
    </message>
    <message>
        <source>Jobwright does not merge override files, so it cannot tell what this folder gives.</source>
        <translation>Jobwright führt override-Dateien nicht zusammen und kann daher nicht sagen, was dieser Ordner ergibt.</translation>
    </message>
    <message>
        <source>It cannot be null.</source>
        <translation>Der Wert darf nicht null sein.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>This is not valid UTF-8. Save the file as UTF-8.</source>
        <translation>Das ist kein gültiges UTF-8. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Erwartet: %1. Gefunden: %2.</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>Dies wird nie geschlossen: %1.</translation>
    </message>
    <message>
        <source>%1 is not an escape sequence. Write \\ for a backslash.</source>
        <translation>%1 ist keine Maskierung. Schreiben Sie \\ für einen Backslash.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>This is not an HCL expression. If it is meant for a shell or another program, write $${ to keep it as text.</source>
        <translation>Das ist kein HCL-Ausdruck. Ist es für eine Shell oder ein anderes Programm gedacht, bleibt es mit $${ Text.</translation>
    </message>
    <message>
        <source>A block&apos;s label cannot hold ${...} or %{...}.</source>
        <translation>Das Label eines Blocks darf weder ${...} noch %{...} enthalten.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Das ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>An argument&apos;s name cannot be quoted. Keys with dots or slashes go in a map: name = { &quot;a.b&quot; = ... }.</source>
        <translation>Der Name eines Arguments steht nicht in Anführungszeichen. Schlüssel mit Punkten oder Schrägstrichen gehören in eine Map: name = { &quot;a.b&quot; = ... }.</translation>
    </message>
    <message>
        <source>Arguments are separated by line breaks, not commas.</source>
        <translation>Argumente werden durch Zeilenumbrüche getrennt, nicht durch Kommas.</translation>
    </message>
    <message>
        <source>A block that starts on one line holds one argument and ends on that line.</source>
        <translation>Ein Block, der in einer Zeile beginnt, enthält ein Argument und endet in dieser Zeile.</translation>
    </message>
    <message>
        <source>There is no variable named &quot;%1&quot;.</source>
        <translation>Es gibt keine Variable namens &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no local named &quot;%1&quot;.</source>
        <translation>Es gibt keinen lokalen Wert namens &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The local &quot;%1&quot; depends on itself.</source>
        <translation>Der lokale Wert &quot;%1&quot; hängt von sich selbst ab.</translation>
    </message>
    <message>
        <source>This %1 has no attribute &quot;%2&quot;.</source>
        <translation>Dieser Wert (%1) hat kein Attribut &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>%2 has no function named &quot;%1&quot;.</source>
        <translation>%2 hat keine Funktion namens &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Only constants are allowed here, not references or function calls.</source>
        <translation>Hier sind nur Konstanten erlaubt, keine Verweise oder Funktionsaufrufe.</translation>
    </message>
    <message>
        <source>Wrong number of arguments: the function is %1.</source>
        <translation>Falsche Zahl von Argumenten: Die Funktion lautet %1.</translation>
    </message>
    <message>
        <source>%1(): %2</source>
        <translation>%1(): %2</translation>
    </message>
    <message>
        <source>Two items make the key &quot;%1&quot;. Put ... after the value to group them.</source>
        <translation>Zwei Elemente ergeben den Schlüssel &quot;%1&quot;. Mit ... nach dem Wert werden sie gruppiert.</translation>
    </message>
    <message>
        <source>%1 Jobwright stops at that limit.</source>
        <translation>%1 An dieser Grenze hört Jobwright auf.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no default and was given no value.</source>
        <translation>Die Variable &quot;%1&quot; hat keine Vorgabe und erhielt keinen Wert.</translation>
    </message>
    <message>
        <source>A value is given for &quot;%1&quot;, but no such variable is declared.</source>
        <translation>Für &quot;%1&quot; ist ein Wert angegeben, aber keine solche Variable deklariert.</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; is refused: %2</source>
        <translation>Der Wert von &quot;%1&quot; wird abgelehnt: %2</translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block has no &quot;%2&quot; argument.</source>
        <translation>Ein &quot;%1&quot;-Block hat kein Argument &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>A &quot;%1&quot; block cannot hold a &quot;%2&quot; block.</source>
        <translation>Ein &quot;%1&quot;-Block kann keinen &quot;%2&quot;-Block enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a block: write it without &quot;=&quot;.</source>
        <translation>&quot;%1&quot; ist ein Block: Schreiben Sie ihn ohne &quot;=&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an argument: write it with &quot;=&quot;.</source>
        <translation>&quot;%1&quot; ist ein Argument: Schreiben Sie es mit &quot;=&quot;.</translation>
    </message>
    <message>
        <source>This &quot;%1&quot; block needs a &quot;%2&quot; argument.</source>
        <translation>Dieser &quot;%1&quot;-Block braucht ein Argument &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>This &quot;%1&quot; block needs a &quot;%2&quot; block.</source>
        <translation>Dieser &quot;%1&quot;-Block braucht einen &quot;%2&quot;-Block.</translation>
    </message>
    <message>
        <source>This file has no job block.</source>
        <translation>Diese Datei hat keinen job-Block.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid %2. Choose from: %3.</source>
        <translation>&quot;%1&quot; ist für %2 ungültig. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>No port is labelled &quot;%1&quot;.</source>
        <translation>Kein Port trägt das Label &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This group has no %1 named &quot;%2&quot;.</source>
        <translation>In dieser Gruppe gibt es &quot;%2&quot; nicht (%1).</translation>
    </message>
    <message>
        <source>%1 needs Nomad Enterprise.</source>
        <translation>%1 braucht Nomad Enterprise.</translation>
    </message>
    <message>
        <source>The %1 driver has no &quot;%2&quot; option here, so the task will fail to start.</source>
        <translation>Der Treiber %1 hat hier keine Option &quot;%2&quot;, der Task wird also nicht starten.</translation>
    </message>
    <message>
        <source>The %1 driver is not known to have a &quot;%2&quot; option here. Unless a newer version of it does, the task will fail to start.</source>
        <translation>Eine Option &quot;%2&quot; ist beim Treiber %1 hier nicht bekannt. Sofern keine neuere Version sie hat, wird der Task nicht starten.</translation>
    </message>
    <message>
        <source>The %1 driver will refuse this: %2</source>
        <translation>Der Treiber %1 wird dies ablehnen: %2</translation>
    </message>
    <message>
        <source>Nomad repeats the closing brace after this reference, giving %1. Write $${ to avoid that.</source>
        <translation>Nomad wiederholt die schließende Klammer nach diesem Verweis, das ergibt %1. Mit $${ vermeiden Sie das.</translation>
    </message>
    <message>
        <source>Nomad accepts &quot;%1&quot; here and ignores it. Write operator = &quot;%1&quot;.</source>
        <translation>Nomad nimmt &quot;%1&quot; hier an und ignoriert es. Schreiben Sie operator = &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Nomad does not expand dynamic blocks inside &quot;%1&quot;; it passes them on as data. Use a for expression.</source>
        <translation>Nomad wertet dynamische Blöcke in &quot;%1&quot; nicht aus, sondern reicht sie als Daten weiter. Verwenden Sie einen for-Ausdruck.</translation>
    </message>
    <message>
        <source>Nomad silently ignores this mistake: %1</source>
        <translation>Nomad ignoriert diesen Fehler stillschweigend: %1</translation>
    </message>
    <message>
        <source>Nomad silently drops this &quot;%1&quot;, because another of that name replaces it.</source>
        <translation>Nomad verwirft dieses &quot;%1&quot; stillschweigend, weil ein anderes dieses Namens es ersetzt.</translation>
    </message>
    <message>
        <source>Nothing will resolve ${%1}: it is not a variable, a local, an iterator in scope or a name that Nomad sets at run time.</source>
        <translation>Nichts wird ${%1} auflösen: Es ist weder Variable noch lokaler Wert, sichtbarer Iterator oder ein Name, den Nomad zur Laufzeit setzt.</translation>
    </message>
    <message>
        <source>The template does not parse: %1.</source>
        <translation>Die Vorlage hat einen Syntaxfehler: %1.</translation>
    </message>
    <message>
        <source>The template fails: %1.</source>
        <translation>Die Vorlage scheitert: %1.</translation>
    </message>
    <message>
        <source>The template fails before its data has arrived: %1. The first pass runs with every look-up empty, and its errors are final. Guard this with {{ with ... }} or {{ if ... }}.</source>
        <translation>Die Vorlage scheitert, bevor ihre Daten da sind: %1. Im ersten Durchlauf ist jede Abfrage leer, und seine Fehler sind endgültig. Sichern Sie dies mit {{ with ... }} oder {{ if ... }} ab.</translation>
    </message>
    <message>
        <source>The template waits for %1: %2</source>
        <translation>Die Vorlage wartet auf %1: %2</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; cannot be read: %2</source>
        <translation>Der Knoten &quot;%1&quot; lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The task will fail, because %1.</source>
        <translation>Der Task wird scheitern: %1.</translation>
    </message>
    <message>
        <source>The rendered file is not valid %1 at its line %2: %3</source>
        <translation>Die gerenderte Datei ist in ihrer Zeile %2 kein gültiges %1: %3</translation>
    </message>
    <message>
        <source>Nomad looks for %1 in the task&apos;s folder on the client, and no artifact or earlier task puts it there. To use a file beside the jobspec, write data = file(&quot;%1&quot;).</source>
        <translation>Nomad sucht %1 im Ordner des Tasks auf dem Client, und kein artifact oder früherer Task legt sie dort ab. Für eine Datei neben der Jobspec schreiben Sie data = file(&quot;%1&quot;).</translation>
    </message>
    <message>
        <source>Nomad does not set %1 for this task.</source>
        <translation>Nomad setzt %1 für diesen Task nicht.</translation>
    </message>
    <message>
        <source>There is no driver named &quot;%1&quot;, so no node can run this task.</source>
        <translation>Es gibt keinen Treiber namens &quot;%1&quot;, kein Knoten kann diesen Task also ausführen.</translation>
    </message>
    <message>
        <source>With no change_signal, Nomad sends SIGHUP, which ends a process that does not handle it.</source>
        <translation>Ohne change_signal sendet Nomad SIGHUP, was einen Prozess beendet, der es nicht behandelt.</translation>
    </message>
    <message>
        <source>The main tasks wait until &quot;%1&quot; exits, and its command looks as if it never does. Set sidecar = true.</source>
        <translation>Die Haupttasks warten, bis &quot;%1&quot; endet, und sein Befehl scheint nie zu enden. Setzen Sie sidecar = true.</translation>
    </message>
    <message>
        <source>Nothing uses %1.</source>
        <translation>Nichts verwendet %1.</translation>
    </message>
    <message>
        <source>This lists &quot;%1&quot;, which its own task registers only after it starts, and noop never gives the task what comes later. Use NOMAD_ADDR_* for the task itself, or a group&apos;s service without checks.</source>
        <translation>Dies listet &quot;%1&quot;, das der eigene Task erst nach seinem Start registriert, und noop gibt dem Task nie, was später kommt. Verwenden Sie NOMAD_ADDR_* für den Task selbst, oder einen Gruppendienst ohne Prüfungen.</translation>
    </message>
    <message>
        <source>This lists &quot;%1&quot;, which its own task registers. Each restart removes it and so causes the next, without end. Use NOMAD_ADDR_* for the task itself, or write a file and use the signal mode.</source>
        <translation>Dies listet &quot;%1&quot;, das der eigene Task registriert. Jeder Neustart entfernt es und löst so den nächsten aus, ohne Ende. Verwenden Sie NOMAD_ADDR_* für den Task selbst, oder schreiben Sie eine Datei im Modus signal.</translation>
    </message>
    <message>
        <source>The task can start before &quot;%1&quot; is registered, with this part of its environment empty. Add a prestart task that waits for it, or an {{ else }}.</source>
        <translation>Der Task kann starten, bevor &quot;%1&quot; registriert ist; dieser Teil seiner Umgebung ist dann leer. Ergänzen Sie einen prestart-Task, der darauf wartet, oder ein {{ else }}.</translation>
    </message>
    <message>
        <source>All of this task&apos;s templates are noop, so its environment is never read again, not even after a crash. Use the restart mode, or restart { render_templates = true }.</source>
        <translation>Alle Vorlagen dieses Tasks sind noop, seine Umgebung wird also nie neu gelesen, auch nicht nach einem Absturz. Verwenden Sie den Modus restart, oder restart { render_templates = true }.</translation>
    </message>
    <message>
        <source>This and %1 both restart the task when %2 changes. Nomad drops a restart that comes while the task is starting, so one change can be missed for good. Merge the two templates.</source>
        <translation>Diese Vorlage und %1 starten den Task beide neu, wenn sich %2 ändert. Nomad verwirft einen Neustart während des Starts, eine Änderung kann also für immer verloren gehen. Führen Sie die beiden Vorlagen zusammen.</translation>
    </message>
    <message>
        <source>Before Nomad 2.0.3, a signal that is due while the task is between restarts fails the task. Use the script mode.</source>
        <translation>Vor Nomad 2.0.3 lässt ein Signal, das zwischen zwei Neustarts fällig wird, den Task scheitern. Verwenden Sie den Modus script.</translation>
    </message>
    <message>
        <source>This task has both once and watched templates. Each kind replaces the variables of the other, so some will be missing. Give all its templates the same once.</source>
        <translation>Dieser Task hat einmalige und überwachte Vorlagen. Jede Art ersetzt die Variablen der anderen, einige werden also fehlen. Geben Sie allen seinen Vorlagen dasselbe once.</translation>
    </message>
    <message>
        <source>When %1 changes, all %2 allocations restart within %3, whatever the update block says. Use the signal mode, or a splay far longer than a start takes.</source>
        <translation>Ändert sich %1, starten alle %2 Allokationen binnen %3 neu, gleich was der update-Block sagt. Verwenden Sie den Modus signal, oder ein splay, das weit länger ist als ein Start.</translation>
    </message>
    <message>
        <source>A template&apos;s restart skips shutdown_delay, so requests in flight are dropped. Use the signal mode, or drain on the kill_signal.</source>
        <translation>Der Neustart durch eine Vorlage überspringt shutdown_delay, laufende Anfragen gehen also verloren. Verwenden Sie den Modus signal, oder arbeiten Sie sie beim kill_signal ab.</translation>
    </message>
    <message>
        <source>%1 keeps using &quot;%2&quot; for up to %3 after it stops. Set a shutdown_delay longer than that beside the service.</source>
        <translation>%1 verwendet &quot;%2&quot; nach dessen Ende noch bis zu %3 weiter. Setzen Sie beim Dienst ein längeres shutdown_delay.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts as soon as &quot;%2&quot; has started, without waiting for its checks. Add a one-shot task that polls it.</source>
        <translation>&quot;%1&quot; startet, sobald &quot;%2&quot; gestartet ist, ohne auf dessen Prüfungen zu warten. Ergänzen Sie einen einmaligen Task, der es abfragt.</translation>
    </message>
    <message>
        <source>This task runs once, so a later change does not run it again. Make it a sidecar, or set once = true.</source>
        <translation>Dieser Task läuft einmal, eine spätere Änderung führt ihn also nicht erneut aus. Machen Sie ihn zum Sidecar, oder setzen Sie once = true.</translation>
    </message>
    <message>
        <source>The allocation needs %1 to count as healthy, which is more than its healthy_deadline of %2. Raise that, and progress_deadline.</source>
        <translation>Die Allokation braucht %1, um als gesund zu gelten, also mehr als ihre healthy_deadline von %2. Erhöhen Sie diese und progress_deadline.</translation>
    </message>
    <message>
        <source>check_restart restarts the task after %1, and it needs %2 to pass its checks. Raise grace.</source>
        <translation>check_restart startet den Task nach %1 neu, und er braucht %2, um seine Prüfungen zu bestehen. Erhöhen Sie grace.</translation>
    </message>
    <message>
        <source>A client cuts kill_timeout to 30s unless its max_kill_timeout is raised.</source>
        <translation>Ein Client kürzt kill_timeout auf 30s, sofern sein max_kill_timeout nicht erhöht ist.</translation>
    </message>
    <message>
        <source>This changes the output at every pass, so any other change renders it again; before consul-template 0.40.0, waiting templates then wake each other for ever. Leave it out.</source>
        <translation>Dies ändert die Ausgabe in jedem Durchlauf, jede andere Änderung rendert sie also neu; vor consul-template 0.40.0 wecken sich wartende Vorlagen dann endlos gegenseitig. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>%1 Use consul-template 0.20.1 or later.</source>
        <translation>%1 Verwenden Sie consul-template 0.20.1 oder neuer.</translation>
    </message>
    <message>
        <source>This and %1 belong together, but each is written and reloaded on its own, so for a moment they do not match. Render both from one template.</source>
        <translation>Dies und %1 gehören zusammen, werden aber einzeln geschrieben und neu geladen und passen daher kurz nicht zueinander. Rendern Sie beide aus einer Vorlage.</translation>
    </message>
    <message>
        <source>If this command fails or takes longer than %1, consul-template exits, and on the first render there is no child to signal yet. Use exec.reload_signal, or append || true.</source>
        <translation>Scheitert dieser Befehl oder dauert er länger als %1, endet consul-template, und beim ersten Rendern gibt es noch keinen Kindprozess für ein Signal. Verwenden Sie exec.reload_signal, oder hängen Sie || true an.</translation>
    </message>
    <message>
        <source>Jobwright&apos;s own runner does not honour &quot;%1&quot;.</source>
        <translation>Jobwrights eigener Runner beachtet &quot;%1&quot; nicht.</translation>
    </message>
    <message>
        <source>%1 depends on itself.</source>
        <translation>%1 hängt von sich selbst ab.</translation>
    </message>
    <message>
        <source>The template needs text, and &quot;%1&quot; is a %2. Pass it through %3.</source>
        <translation>Die Vorlage braucht Text, und &quot;%1&quot; ist vom Typ %2. Wenden Sie %3 darauf an.</translation>
    </message>
    <message>
        <source>Terraform takes ${%1} for one of the template&apos;s own variables. Write $${%1} to leave it for Nomad.</source>
        <translation>Terraform hält ${%1} für eine Variable der Vorlage. Mit $${%1} bleibt es Nomad überlassen.</translation>
    </message>
    <message>
        <source>No datacenter &quot;%1&quot;; this cluster has %2.</source>
        <translation>Kein Rechenzentrum &quot;%1&quot;; dieser Cluster hat %2.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>(in %1)</source>
        <translation>(in %1)</translation>
    </message>
    <message>
        <source>There are more than %1 errors.</source>
        <translation>Es gibt mehr als %1 Fehler.</translation>
    </message>
    <message>
        <source>This makes more than %1 MB of text.</source>
        <translation>Dies erzeugt mehr als %1 MB Text.</translation>
    </message>
    <message>
        <source>This makes a collection of more than %1 values.</source>
        <translation>Dies erzeugt eine Sammlung von mehr als %1 Werten.</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation>Dies ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>This takes more than %1 steps.</source>
        <translation>Dies braucht mehr als %1 Schritte.</translation>
    </message>
    <message>
        <source>the allocation that this replaces has to end first</source>
        <translation>die Allokation, die diese ersetzt, muss erst enden</translation>
    </message>
    <message>
        <source>its healthy_deadline has passed</source>
        <translation>ihre healthy_deadline ist verstrichen</translation>
    </message>
    <message>
        <source>it waits for the prestart tasks: %1</source>
        <translation>er wartet auf die prestart-Tasks: %1</translation>
    </message>
    <message>
        <source>it waits for the main tasks to start: %1</source>
        <translation>er wartet auf den Start der Haupttasks: %1</translation>
    </message>
    <message>
        <source>it waits for all other tasks to end</source>
        <translation>er wartet auf das Ende aller anderen Tasks</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 ist gescheitert</translation>
    </message>
    <message>
        <source>the leader has exited</source>
        <translation>der Leader hat geendet</translation>
    </message>
    <message>
        <source>only sidecars are left</source>
        <translation>nur Sidecars sind übrig</translation>
    </message>
    <message>
        <source>Assumed: only the first %1 allocations of %2 are simulated.</source>
        <translation>Annahme: Nur die ersten %1 Allokationen von %2 werden simuliert.</translation>
    </message>
    <message>
        <source>the job is stopped</source>
        <translation>der Job wird angehalten</translation>
    </message>
    <message>
        <source>a new version replaces it</source>
        <translation>eine neue Version ersetzt ihn</translation>
    </message>
    <message>
        <source>its canary is promoted</source>
        <translation>sein Canary wird übernommen</translation>
    </message>
    <message>
        <source>The deployment of %1 fails, and the allocations that were not yet replaced keep running.</source>
        <translation>Das Ausrollen von %1 scheitert, und die noch nicht ersetzten Allokationen laufen weiter.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>as it ran</source>
        <translation>wie gelaufen</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>registriert</translation>
    </message>
    <message>
        <source>Consul service</source>
        <translation>Consul-Dienst</translation>
    </message>
    <message>
        <source>env template</source>
        <translation>Env-Vorlage</translation>
    </message>
    <message>
        <source>template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>feeds</source>
        <translation>speist</translation>
    </message>
    <message>
        <source>restarts</source>
        <translation>startet neu</translation>
    </message>
    <message>
        <source>signals</source>
        <translation>signalisiert</translation>
    </message>
    <message>
        <source>runs a script</source>
        <translation>startet Skript</translation>
    </message>
    <message>
        <source>serves</source>
        <translation>bedient</translation>
    </message>
    <message>
        <source>waits for</source>
        <translation>wartet auf</translation>
    </message>
    <message>
        <source>%1: a cycle</source>
        <translation>%1: ein Zyklus</translation>
    </message>
    <message>
        <source>%1, blocked</source>
        <translation>%1, blockiert</translation>
    </message>
    <message>
        <source>task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>On the critical path</source>
        <translation>Auf dem kritischen Pfad</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Schreiben: %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ausführen: %1</translation>
    </message>
    <message>
        <source>it is stopped</source>
        <translation>es wird angehalten</translation>
    </message>
    <message>
        <source>Jobwright cannot run %1 for real</source>
        <translation>Jobwright kann %1 nicht wirklich ausführen</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>%1 waits for %2: %3</source>
        <translation>%1 wartet auf %2: %3</translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation>führt %1 aus</translation>
    </message>
    <message>
        <source>the command %1 has exited with %2</source>
        <translation>der Befehl %1 endete mit %2</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>the command %1 has run out of time</source>
        <translation>dem Befehl %1 ist die Zeit ausgegangen</translation>
    </message>
    <message>
        <source>sends %1 to the child</source>
        <translation>sendet %1 an den Kindprozess</translation>
    </message>
    <message>
        <source>ends: %1</source>
        <translation>endet: %1</translation>
    </message>
    <message>
        <source>this needs an object</source>
        <translation>hier ist ein Objekt nötig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>&quot;%1&quot; ist keines von %2</translation>
    </message>
    <message>
        <source>this needs a duration such as &quot;90s&quot;, of at most a year</source>
        <translation>hier ist eine Dauer wie &quot;90s&quot; nötig, höchstens ein Jahr</translation>
    </message>
    <message>
        <source>this event does not name its key, service or path</source>
        <translation>dieses Ereignis nennt weder Schlüssel noch Dienst oder Pfad</translation>
    </message>
    <message>
        <source>a status is passing, warning or critical</source>
        <translation>ein Status ist passing, warning oder critical</translation>
    </message>
    <message>
        <source>an event has &quot;at&quot; and one thing that happens</source>
        <translation>ein Ereignis hat &quot;at&quot; und eine Sache, die geschieht</translation>
    </message>
    <message>
        <source>The job is stopped</source>
        <translation>Der Job wird angehalten</translation>
    </message>
    <message>
        <source>%1 crashes</source>
        <translation>%1 stürzt ab</translation>
    </message>
    <message>
        <source>Consul is away for %1</source>
        <translation>Consul fällt für %1 aus</translation>
    </message>
    <message>
        <source>A new version is deployed</source>
        <translation>Eine neue Version wird ausgerollt</translation>
    </message>
    <message>
        <source>The canaries are promoted</source>
        <translation>Die Canaries werden übernommen</translation>
    </message>
    <message>
        <source>This scenario has format version %1, and this Jobwright reads up to version %2. Use a newer Jobwright.</source>
        <translation>Dieses Szenario hat die Formatversion %1, und dieses Jobwright liest bis Version %2. Verwenden Sie ein neueres Jobwright.</translation>
    </message>
    <message>
        <source>The scenario has a mistake at line %1: %2</source>
        <translation>Das Szenario hat in Zeile %1 einen Fehler: %2</translation>
    </message>
    <message>
        <source>it waits for its templates</source>
        <translation>er wartet auf seine Vorlagen</translation>
    </message>
    <message>
        <source>before %1 exists</source>
        <translation>bevor %1 existiert</translation>
    </message>
    <message>
        <source>A hazard: the child starts before %1 exists.</source>
        <translation>Eine Gefahr: Der Kindprozess startet, bevor %1 existiert.</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>The simulation stops at %1, where it reaches Jobwright&apos;s limit.</source>
        <translation>Die Simulation endet bei %1, wo sie Jobwrights Grenze erreicht.</translation>
    </message>
    <message>
        <source>Assumed: tasks start in 0.2s and are healthy at once, and those that are meant to end take 3s.</source>
        <translation>Annahme: Tasks starten in 0,2 s und sind sofort gesund; solche, die enden sollen, brauchen 3 s.</translation>
    </message>
    <message>
        <source>Assumed: tasks start in 0.2s and are healthy at once.</source>
        <translation>Annahme: Tasks starten in 0,2 s und sind sofort gesund.</translation>
    </message>
    <message>
        <source>Assumed: the cluster holds no data.</source>
        <translation>Annahme: Der Cluster enthält keine Daten.</translation>
    </message>
    <message>
        <source>The scenario names a task that does not exist: %1.</source>
        <translation>Das Szenario nennt einen Task, den es nicht gibt: %1.</translation>
    </message>
    <message>
        <source>A race: what becomes of %1 at %2 depends on random delays.</source>
        <translation>Ein Wettlauf: Was bei %2 aus %1 wird, hängt von zufälligen Verzögerungen ab.</translation>
    </message>
    <message>
        <source>every template has rendered</source>
        <translation>alle Vorlagen sind gerendert</translation>
    </message>
    <message>
        <source>the child has exited with %1</source>
        <translation>der Kindprozess endete mit %1</translation>
    </message>
    <message>
        <source>a template failed: %1</source>
        <translation>eine Vorlage scheiterte: %1</translation>
    </message>
    <message>
        <source>the script of %1</source>
        <translation>das Skript von %1</translation>
    </message>
    <message>
        <source>%1 was due while it was between restarts</source>
        <translation>%1 wurde zwischen zwei Neustarts fällig</translation>
    </message>
    <message>
        <source>%1 changed while the task was not running</source>
        <translation>%1 änderte sich, während der Task nicht lief</translation>
    </message>
    <message>
        <source>An endless loop: each restart of %1 changes %2, which restarts it again.</source>
        <translation>Eine Endlosschleife: Jeder Neustart von %1 ändert %2, was ihn erneut startet.</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 hat sich geändert</translation>
    </message>
    <message>
        <source>check_restart found it unhealthy</source>
        <translation>check_restart befand ihn für krank</translation>
    </message>
    <message>
        <source>it has used up its %1 restarts</source>
        <translation>er hat seine %1 Neustarts verbraucht</translation>
    </message>
    <message>
        <source>once the interval has ended</source>
        <translation>nach dem Ende des Intervalls</translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation>Versuch %1 von %2</translation>
    </message>
    <message>
        <source>it ignores its kill_signal until the kill_timeout</source>
        <translation>er ignoriert sein kill_signal bis zum kill_timeout</translation>
    </message>
    <message>
        <source>its retries have run out: %1</source>
        <translation>die Wiederholungen sind aufgebraucht: %1</translation>
    </message>
    <message>
        <source>%1 is blocked</source>
        <translation>%1 ist blockiert</translation>
    </message>
    <message>
        <source>%1 is written</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <translation>%1 startet</translation>
    </message>
    <message>
        <source>%1 exits</source>
        <translation>%1 endet</translation>
    </message>
    <message>
        <source>%1 is ended</source>
        <translation>%1 wird beendet</translation>
    </message>
    <message>
        <source>%1 is to restart</source>
        <translation>%1 soll neu starten</translation>
    </message>
    <message>
        <source>%1 is told to reload</source>
        <translation>%1 soll neu laden</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 scheitert</translation>
    </message>
    <message>
        <source>%1 registers its service</source>
        <translation>%1 registriert seinen Dienst</translation>
    </message>
    <message>
        <source>%1 passes its checks</source>
        <translation>%1 besteht seine Prüfungen</translation>
    </message>
    <message>
        <source>%1 reaches its node</source>
        <translation>%1 erreicht den Knoten</translation>
    </message>
    <message>
        <source>%1 counts as healthy</source>
        <translation>%1 gilt als gesund</translation>
    </message>
    <message>
        <source>%1 counts as unhealthy</source>
        <translation>%1 gilt als krank</translation>
    </message>
    <message>
        <source>a restart of %1 is dropped</source>
        <translation>ein Neustart von %1 wird verworfen</translation>
    </message>
    <message>
        <source>the command of %1 runs</source>
        <translation>der Befehl von %1 läuft</translation>
    </message>
    <message>
        <source>consul-template ends</source>
        <translation>consul-template endet</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>settling</source>
        <translation>wartet ab</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>startet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>not yet healthy</source>
        <translation>noch nicht gesund</translation>
    </message>
    <message>
        <source>restart delay</source>
        <translation>Neustartpause</translation>
    </message>
    <message>
        <source>stopping</source>
        <translation>hält an</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Nach %1: %2</translation>
    </message>
    <message>
        <source>A race: with other random delays, something else happens here.</source>
        <translation>Ein Wettlauf: Bei anderen zufälligen Verzögerungen geschieht hier etwas anderes.</translation>
    </message>
    <message>
        <source>Not everything is up by %1.</source>
        <translation>Bis %1 läuft nicht alles.</translation>
    </message>
    <message>
        <source>It never comes up. %1</source>
        <translation>Es kommt nie hoch. %1</translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation>%1 bis: %2</translation>
    </message>
    <message>
        <source>Up after %1.</source>
        <translation>Bereit nach %1.</translation>
    </message>
    <message>
        <source>Up after %1: %2.</source>
        <translation>Bereit nach %1: %2.</translation>
    </message>
    <message>
        <source>Consul cannot be reached</source>
        <translation>Consul ist nicht erreichbar</translation>
    </message>
    <message>
        <source>Assumed: %1 renders at once, though it cannot be previewed with this data.</source>
        <translation>Annahme: %1 rendert sofort, obwohl es mit diesen Daten keine Vorschau gibt.</translation>
    </message>
    <message>
        <source>its wait lets the data settle</source>
        <translation>wait lässt die Daten zur Ruhe kommen</translation>
    </message>
    <message>
        <source>An address is a host and a port, such as 10.0.0.1:8080.</source>
        <translation>Eine Adresse besteht aus Host und Port, etwa 10.0.0.1:8080.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration such as 30s or 1m30s.</source>
        <translation>&quot;%1&quot; ist keine Dauer wie 30s oder 1m30s.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version such as 1.11.3.</source>
        <translation>&quot;%1&quot; ist keine Version wie 1.11.3.</translation>
    </message>
    <message>
        <source>Connect to a cluster with Nomad first.</source>
        <translation>Verbinden Sie sich zuerst mit einem Cluster mit Nomad.</translation>
    </message>
    <message>
        <source>Save the file in a git repository first.</source>
        <translation>Speichern Sie die Datei zuerst in einem git-Repository.</translation>
    </message>
    <message>
        <source>Mend the errors under Problems first: %1</source>
        <translation>Beheben Sie zuerst die Fehler unter Probleme: %1</translation>
    </message>
    <message>
        <source>Write these policies to Consul at %1?</source>
        <translation>Diese Richtlinien in Consul unter %1 schreiben?</translation>
    </message>
    <message>
        <source>The file has changed meanwhile.</source>
        <translation>Die Datei hat sich inzwischen geändert.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>One application: its groups of tasks, and how they are scheduled and updated.</source>
        <translation>Eine Anwendung: ihre Gruppen von Tasks, und wie sie eingeplant und aktualisiert werden.</translation>
    </message>
    <message>
        <source>A condition that a node must meet.</source>
        <translation>Eine Bedingung, die ein Knoten erfüllen muss.</translation>
    </message>
    <message>
        <source>A condition that makes a node more or less attractive.</source>
        <translation>Eine Bedingung, die einen Knoten mehr oder weniger attraktiv macht.</translation>
    </message>
    <message>
        <source>Spreads allocations over the values of a node&apos;s fact.</source>
        <translation>Verteilt Allokationen über die Werte eines Knotenmerkmals.</translation>
    </message>
    <message>
        <source>Free key and value pairs. Tasks see those of the job, group and task as NOMAD_META_*.</source>
        <translation>Freie Paare aus Schlüssel und Wert. Tasks sehen die von Job, Gruppe und Task als NOMAD_META_*.</translation>
    </message>
    <message>
        <source>How a new version replaces the running one.</source>
        <translation>Wie eine neue Version die laufende ersetzt.</translation>
    </message>
    <message>
        <source>When a failed allocation is tried again on another node.</source>
        <translation>Wann eine gescheiterte Allokation auf einem anderen Knoten erneut versucht wird.</translation>
    </message>
    <message>
        <source>How allocations leave a node that is drained.</source>
        <translation>Wie Allokationen einen Knoten verlassen, der geräumt wird.</translation>
    </message>
    <message>
        <source>When a task that has ended is started again on the same node.</source>
        <translation>Wann ein beendeter Task auf demselben Knoten neu gestartet wird.</translation>
    </message>
    <message>
        <source>One process or container.</source>
        <translation>Ein Prozess oder Container.</translation>
    </message>
    <message>
        <source>Gives the task a Vault token.</source>
        <translation>Gibt dem Task ein Vault-Token.</translation>
    </message>
    <message>
        <source>Reads a secret that ${secret.NAME.KEY} then refers to.</source>
        <translation>Liest ein Geheimnis, auf das dann ${secret.NAME.KEY} verweist.</translation>
    </message>
    <message>
        <source>Registers an address and a port under a name.</source>
        <translation>Registriert Adresse und Port unter einem Namen.</translation>
    </message>
    <message>
        <source>The network mode and the ports.</source>
        <translation>Der Netzwerkmodus und die Ports.</translation>
    </message>
    <message>
        <source>Bounds and a policy for an autoscaler.</source>
        <translation>Grenzen und eine Richtlinie für einen Autoscaler.</translation>
    </message>
    <message>
        <source>Which part of Consul the services and templates use.</source>
        <translation>Welchen Teil von Consul die Dienste und Vorlagen verwenden.</translation>
    </message>
    <message>
        <source>The CPU, memory and devices that the task needs.</source>
        <translation>CPU, Speicher und Geräte, die der Task braucht.</translation>
    </message>
    <message>
        <source>How the task&apos;s output is rotated.</source>
        <translation>Wie die Ausgabe des Tasks rotiert wird.</translation>
    </message>
    <message>
        <source>A signed token that says which workload this is.</source>
        <translation>Ein signiertes Token, das diese Arbeitslast ausweist.</translation>
    </message>
    <message>
        <source>Mounts one of the group&apos;s volumes into the task.</source>
        <translation>Bindet ein Volume der Gruppe in den Task ein.</translation>
    </message>
    <message>
        <source>Restarts the task when its checks keep failing.</source>
        <translation>Startet den Task neu, wenn seine Prüfungen anhaltend scheitern.</translation>
    </message>
    <message>
        <source>TLS settings.</source>
        <translation>TLS-Einstellungen.</translation>
    </message>
    <message>
        <source>Settings that are passed on as they are.</source>
        <translation>Einstellungen, die unverändert weitergereicht werden.</translation>
    </message>
    <message>
        <source>Environment variables.</source>
        <translation>Umgebungsvariablen.</translation>
    </message>
    <message>
        <source>Whether this is in force.</source>
        <translation>Ob dies in Kraft ist.</translation>
    </message>
    <message>
        <source>Where it may run. A * matches any text.</source>
        <translation>Wo es laufen darf. Ein * passt auf jeden Text.</translation>
    </message>
    <message>
        <source>The pool of nodes that it may run on.</source>
        <translation>Der Pool von Knoten, auf denen es laufen darf.</translation>
    </message>
    <message>
        <source>How long the process has to end before it is killed.</source>
        <translation>Wie lange der Prozess zum Beenden hat, bevor er abgeschossen wird.</translation>
    </message>
    <message>
        <source>The signal that asks the process to end.</source>
        <translation>Das Signal, das den Prozess zum Beenden auffordert.</translation>
    </message>
    <message>
        <source>The pause between removing services and stopping tasks.</source>
        <translation>Die Pause zwischen dem Entfernen der Dienste und dem Anhalten der Tasks.</translation>
    </message>
    <message>
        <source>The user that the process runs as.</source>
        <translation>Der Benutzer, unter dem der Prozess läuft.</translation>
    </message>
    <message>
        <source>The signal to send in the signal mode.</source>
        <translation>Das Signal, das im Modus signal gesendet wird.</translation>
    </message>
    <message>
        <source>The program to run.</source>
        <translation>Das auszuführende Programm.</translation>
    </message>
    <message>
        <source>The program&apos;s arguments.</source>
        <translation>Die Argumente des Programms.</translation>
    </message>
    <message>
        <source>The node&apos;s fact to look at, such as ${attr.kernel.name}.</source>
        <translation>Das betrachtete Merkmal des Knotens, etwa ${attr.kernel.name}.</translation>
    </message>
    <message>
        <source>What the fact is compared with.</source>
        <translation>Womit das Merkmal verglichen wird.</translation>
    </message>
    <message>
        <source>How the two are compared.</source>
        <translation>Wie beide verglichen werden.</translation>
    </message>
    <message>
        <source>Short for the operator &quot;version&quot; with this value.</source>
        <translation>Kurz für den Operator &quot;version&quot; mit diesem Wert.</translation>
    </message>
    <message>
        <source>Short for the operator &quot;semver&quot; with this value.</source>
        <translation>Kurz für den Operator &quot;semver&quot; mit diesem Wert.</translation>
    </message>
    <message>
        <source>Short for the operator &quot;regexp&quot; with this value.</source>
        <translation>Kurz für den Operator &quot;regexp&quot; mit diesem Wert.</translation>
    </message>
    <message>
        <source>Short for the operator &quot;set_contains&quot; with this value.</source>
        <translation>Kurz für den Operator &quot;set_contains&quot; mit diesem Wert.</translation>
    </message>
    <message>
        <source>Short for the operator &quot;set_contains_all&quot;. Nomad ignores it in a constraint.</source>
        <translation>Kurz für den Operator &quot;set_contains_all&quot;. In einem constraint ignoriert Nomad es.</translation>
    </message>
    <message>
        <source>Short for the operator &quot;set_contains_any&quot;. Nomad ignores it in a constraint.</source>
        <translation>Kurz für den Operator &quot;set_contains_any&quot;. In einem constraint ignoriert Nomad es.</translation>
    </message>
    <message>
        <source>How many allocations are replaced at a time.</source>
        <translation>Wie viele Allokationen zugleich ersetzt werden.</translation>
    </message>
    <message>
        <source>What makes an allocation healthy.</source>
        <translation>Was eine Allokation gesund macht.</translation>
    </message>
    <message>
        <source>How long it must stay healthy before it counts.</source>
        <translation>Wie lange sie gesund bleiben muss, bevor sie zählt.</translation>
    </message>
    <message>
        <source>How long it has to become healthy.</source>
        <translation>Wie lange sie Zeit hat, gesund zu werden.</translation>
    </message>
    <message>
        <source>Whether a failing check holds up a deployment.</source>
        <translation>Ob eine scheiternde Prüfung das Ausrollen aufhält.</translation>
    </message>
    <message>
        <source>Which of the configured clusters to use.</source>
        <translation>Welcher der konfigurierten Cluster verwendet wird.</translation>
    </message>
    <message>
        <source>The address.</source>
        <translation>Die Adresse.</translation>
    </message>
    <message>
        <source>The port.</source>
        <translation>Der Port.</translation>
    </message>
    <message>
        <source>The protocol.</source>
        <translation>Das Protokoll.</translation>
    </message>
    <message>
        <source>The name.</source>
        <translation>Der Name.</translation>
    </message>
    <message>
        <source>Words by which instances can be picked.</source>
        <translation>Wörter, nach denen sich Instanzen auswählen lassen.</translation>
    </message>
    <message>
        <source>Forbids writing.</source>
        <translation>Verbietet das Schreiben.</translation>
    </message>
    <message>
        <source>How failed requests are tried again.</source>
        <translation>Wie gescheiterte Anfragen wiederholt werden.</translation>
    </message>
    <message>
        <source>Settings of the HTTP client.</source>
        <translation>Einstellungen des HTTP-Clients.</translation>
    </message>
    <message>
        <source>The token to send. It is safer in the environment.</source>
        <translation>Das zu sendende Token. In der Umgebung ist es sicherer.</translation>
    </message>
    <message>
        <source>The namespace.</source>
        <translation>Der Namensraum.</translation>
    </message>
    <message>
        <source>The user&apos;s name.</source>
        <translation>Der Name des Benutzers.</translation>
    </message>
    <message>
        <source>The password.</source>
        <translation>Das Passwort.</translation>
    </message>
    <message>
        <source>How old an answer from a follower may be.</source>
        <translation>Wie alt die Antwort eines Followers sein darf.</translation>
    </message>
    <message>
        <source>How long a blocking query waits.</source>
        <translation>Wie lange eine blockierende Abfrage wartet.</translation>
    </message>
    <message>
        <source>What opens an action.</source>
        <translation>Was eine Aktion öffnet.</translation>
    </message>
    <message>
        <source>What closes an action.</source>
        <translation>Was eine Aktion schließt.</translation>
    </message>
    <message>
        <source>Fails on a missing map key, rather than printing &lt;no value&gt;.</source>
        <translation>Scheitert bei einem fehlenden Map-Schlüssel, statt &lt;no value&gt; auszugeben.</translation>
    </message>
    <message>
        <source>The number of the user.</source>
        <translation>Die Nummer des Benutzers.</translation>
    </message>
    <message>
        <source>The number of the group.</source>
        <translation>Die Nummer der Gruppe.</translation>
    </message>
    <message>
        <source>Lets changes settle before the file is written again.</source>
        <translation>Lässt Änderungen zur Ruhe kommen, bevor die Datei neu geschrieben wird.</translation>
    </message>
    <message>
        <source>The region whose servers take the job.</source>
        <translation>Die Region, deren Server den Job annehmen.</translation>
    </message>
    <message>
        <source>The namespace that the job lives in.</source>
        <translation>Der Namensraum des Jobs.</translation>
    </message>
    <message>
        <source>The job&apos;s ID, if it is not the label.</source>
        <translation>Die ID des Jobs, falls sie nicht das Label ist.</translation>
    </message>
    <message>
        <source>The job&apos;s name, if it is not the label.</source>
        <translation>Der Name des Jobs, falls er nicht das Label ist.</translation>
    </message>
    <message>
        <source>Which scheduler runs it: long-lived, until done, or on every node.</source>
        <translation>Welcher Scheduler ihn ausführt: dauerhaft, bis zum Ende oder auf jedem Knoten.</translation>
    </message>
    <message>
        <source>From 1 to 100. A higher one is scheduled first, and may push lower ones out.</source>
        <translation>Von 1 bis 100. Eine höhere wird zuerst eingeplant und kann niedrigere verdrängen.</translation>
    </message>
    <message>
        <source>Places all allocations or none.</source>
        <translation>Platziert alle Allokationen oder keine.</translation>
    </message>
    <message>
        <source>Tasks that run together on one node.</source>
        <translation>Tasks, die zusammen auf einem Knoten laufen.</translation>
    </message>
    <message>
        <source>Deploys to several regions. It needs Nomad Enterprise.</source>
        <translation>Rollt in mehreren Regionen aus. Braucht Nomad Enterprise.</translation>
    </message>
    <message>
        <source>Starts the job on a schedule.</source>
        <translation>Startet den Job nach einem Zeitplan.</translation>
    </message>
    <message>
        <source>Makes the job a function that is dispatched with values.</source>
        <translation>Macht den Job zu einer Funktion, die mit Werten aufgerufen wird.</translation>
    </message>
    <message>
        <source>What Nomad&apos;s web interface shows about the job.</source>
        <translation>Was Nomads Weboberfläche über den Job zeigt.</translation>
    </message>
    <message>
        <source>No two allocations share a node.</source>
        <translation>Keine zwei Allokationen teilen einen Knoten.</translation>
    </message>
    <message>
        <source>No two allocations share a value of this fact.</source>
        <translation>Keine zwei Allokationen teilen einen Wert dieses Merkmals.</translation>
    </message>
    <message>
        <source>Nomad ignores this. Write operator = &quot;is_set&quot;.</source>
        <translation>Nomad ignoriert dies. Schreiben Sie operator = &quot;is_set&quot;.</translation>
    </message>
    <message>
        <source>Nomad ignores this. Write operator = &quot;is_not_set&quot;.</source>
        <translation>Nomad ignoriert dies. Schreiben Sie operator = &quot;is_not_set&quot;.</translation>
    </message>
    <message>
        <source>From -100 to 100. A negative one avoids the node.</source>
        <translation>Von -100 bis 100. Ein negatives meidet den Knoten.</translation>
    </message>
    <message>
        <source>How many allocations run.</source>
        <translation>Wie viele Allokationen laufen.</translation>
    </message>
    <message>
        <source>Storage that the group&apos;s tasks can mount.</source>
        <translation>Speicher, den die Tasks der Gruppe einbinden können.</translation>
    </message>
    <message>
        <source>What happens while the node is out of touch.</source>
        <translation>Was geschieht, solange der Knoten nicht erreichbar ist.</translation>
    </message>
    <message>
        <source>The allocation&apos;s own disk space.</source>
        <translation>Der eigene Plattenplatz der Allokation.</translation>
    </message>
    <message>
        <source>No longer used. See the disconnect block.</source>
        <translation>Nicht mehr verwendet. Siehe den Block disconnect.</translation>
    </message>
    <message>
        <source>What runs the task, such as docker, exec or raw_exec.</source>
        <translation>Was den Task ausführt, etwa docker, exec oder raw_exec.</translation>
    </message>
    <message>
        <source>When the task runs, if not with the main tasks.</source>
        <translation>Wann der Task läuft, wenn nicht mit den Haupttasks.</translation>
    </message>
    <message>
        <source>The driver&apos;s own settings.</source>
        <translation>Die eigenen Einstellungen des Treibers.</translation>
    </message>
    <message>
        <source>A file that is downloaded before the task starts.</source>
        <translation>Eine Datei, die vor dem Start des Tasks heruntergeladen wird.</translation>
    </message>
    <message>
        <source>A file that is rendered before the task starts, and again when its data changes.</source>
        <translation>Eine Datei, die vor dem Start des Tasks gerendert wird, und erneut, wenn sich ihre Daten ändern.</translation>
    </message>
    <message>
        <source>Where a dispatched job&apos;s payload is written.</source>
        <translation>Wohin die Nutzlast eines aufgerufenen Jobs geschrieben wird.</translation>
    </message>
    <message>
        <source>Makes the task a storage plugin.</source>
        <translation>Macht den Task zu einem Speicher-Plugin.</translation>
    </message>
    <message>
        <source>When this task ends, the others are stopped.</source>
        <translation>Endet dieser Task, werden die anderen angehalten.</translation>
    </message>
    <message>
        <source>Nomad&apos;s own mark for Connect tasks.</source>
        <translation>Nomads eigenes Kennzeichen für Connect-Tasks.</translation>
    </message>
    <message>
        <source>A command that an operator can run in the task.</source>
        <translation>Ein Befehl, den ein Betreiber im Task ausführen kann.</translation>
    </message>
    <message>
        <source>When the task may run. It needs Nomad Enterprise.</source>
        <translation>Wann der Task laufen darf. Braucht Nomad Enterprise.</translation>
    </message>
    <message>
        <source>Before the main tasks, after they have started, or after they have ended.</source>
        <translation>Vor den Haupttasks, nach ihrem Start oder nach ihrem Ende.</translation>
    </message>
    <message>
        <source>It keeps running beside the main tasks.</source>
        <translation>Er läuft neben den Haupttasks weiter.</translation>
    </message>
    <message>
        <source>The name that others look it up by.</source>
        <translation>Der Name, unter dem andere ihn nachschlagen.</translation>
    </message>
    <message>
        <source>The tags while the allocation is a canary.</source>
        <translation>Die Tags, solange die Allokation ein Canary ist.</translation>
    </message>
    <message>
        <source>Lets others change the tags in Consul.</source>
        <translation>Lässt andere die Tags in Consul ändern.</translation>
    </message>
    <message>
        <source>The label of the port to register.</source>
        <translation>Das Label des zu registrierenden Ports.</translation>
    </message>
    <message>
        <source>Whose address is registered.</source>
        <translation>Wessen Adresse registriert wird.</translation>
    </message>
    <message>
        <source>An address to register instead.</source>
        <translation>Eine Adresse, die stattdessen registriert wird.</translation>
    </message>
    <message>
        <source>A test of whether the service works.</source>
        <translation>Ein Test, ob der Dienst funktioniert.</translation>
    </message>
    <message>
        <source>Joins Consul&apos;s service mesh.</source>
        <translation>Tritt Consuls Service-Mesh bei.</translation>
    </message>
    <message>
        <source>Key and value pairs that are registered with it.</source>
        <translation>Paare aus Schlüssel und Wert, die mit registriert werden.</translation>
    </message>
    <message>
        <source>The meta while the allocation is a canary.</source>
        <translation>Die Metadaten, solange die Allokation ein Canary ist.</translation>
    </message>
    <message>
        <source>Further addresses, by name.</source>
        <translation>Weitere Adressen, nach Namen.</translation>
    </message>
    <message>
        <source>The task that this belongs to.</source>
        <translation>Der Task, zu dem dies gehört.</translation>
    </message>
    <message>
        <source>Its share of DNS answers.</source>
        <translation>Sein Anteil an den DNS-Antworten.</translation>
    </message>
    <message>
        <source>Where it is registered.</source>
        <translation>Wo er registriert wird.</translation>
    </message>
    <message>
        <source>Consul&apos;s kind of service, for a gateway.</source>
        <translation>Consuls Art des Dienstes, für ein Gateway.</translation>
    </message>
    <message>
        <source>How it is tested.</source>
        <translation>Wie geprüft wird.</translation>
    </message>
    <message>
        <source>The path that an HTTP check asks for.</source>
        <translation>Der Pfad, den eine HTTP-Prüfung anfragt.</translation>
    </message>
    <message>
        <source>The label of the port to test, if not the service&apos;s.</source>
        <translation>Das Label des zu prüfenden Ports, falls nicht der des Dienstes.</translation>
    </message>
    <message>
        <source>Lets the check through the Connect proxy.</source>
        <translation>Lässt die Prüfung durch den Connect-Proxy.</translation>
    </message>
    <message>
        <source>Whose address is tested.</source>
        <translation>Wessen Adresse geprüft wird.</translation>
    </message>
    <message>
        <source>An address to test instead.</source>
        <translation>Eine Adresse, die stattdessen geprüft wird.</translation>
    </message>
    <message>
        <source>The time between runs.</source>
        <translation>Die Zeit zwischen den Läufen.</translation>
    </message>
    <message>
        <source>How long a run may take.</source>
        <translation>Wie lange ein Lauf dauern darf.</translation>
    </message>
    <message>
        <source>The status before the first run.</source>
        <translation>Der Status vor dem ersten Lauf.</translation>
    </message>
    <message>
        <source>Words for whoever reads the check&apos;s status.</source>
        <translation>Worte für den, der den Status der Prüfung liest.</translation>
    </message>
    <message>
        <source>The name that the certificate must have.</source>
        <translation>Der Name, den das Zertifikat tragen muss.</translation>
    </message>
    <message>
        <source>Accepts any certificate.</source>
        <translation>Akzeptiert jedes Zertifikat.</translation>
    </message>
    <message>
        <source>Headers of the request, each with a list of values.</source>
        <translation>Header der Anfrage, je mit einer Liste von Werten.</translation>
    </message>
    <message>
        <source>The method of the request.</source>
        <translation>Die Methode der Anfrage.</translation>
    </message>
    <message>
        <source>The gRPC service to ask about.</source>
        <translation>Der gRPC-Dienst, nach dem gefragt wird.</translation>
    </message>
    <message>
        <source>Speaks TLS to it.</source>
        <translation>Spricht TLS mit ihm.</translation>
    </message>
    <message>
        <source>The task that a script runs in.</source>
        <translation>Der Task, in dem ein Skript läuft.</translation>
    </message>
    <message>
        <source>How many runs in a row must succeed.</source>
        <translation>Wie viele Läufe in Folge gelingen müssen.</translation>
    </message>
    <message>
        <source>How many runs in a row must fail to make it critical.</source>
        <translation>Wie viele Läufe in Folge scheitern müssen, damit sie kritisch wird.</translation>
    </message>
    <message>
        <source>How many runs in a row must fail to make it a warning.</source>
        <translation>Wie viele Läufe in Folge scheitern müssen, damit sie warnt.</translation>
    </message>
    <message>
        <source>The body of the request.</source>
        <translation>Der Rumpf der Anfrage.</translation>
    </message>
    <message>
        <source>How many failures in a row cause a restart.</source>
        <translation>Wie viele Fehlschläge in Folge einen Neustart auslösen.</translation>
    </message>
    <message>
        <source>How long after a start failures do not count.</source>
        <translation>Wie lange nach einem Start Fehlschläge nicht zählen.</translation>
    </message>
    <message>
        <source>Takes a warning for healthy.</source>
        <translation>Wertet eine Warnung als gesund.</translation>
    </message>
    <message>
        <source>The task speaks the mesh&apos;s protocol itself.</source>
        <translation>Der Task spricht das Protokoll des Mesh selbst.</translation>
    </message>
    <message>
        <source>Makes the service a gateway of the mesh.</source>
        <translation>Macht den Dienst zu einem Gateway des Mesh.</translation>
    </message>
    <message>
        <source>Runs a proxy beside the service.</source>
        <translation>Führt einen Proxy neben dem Dienst aus.</translation>
    </message>
    <message>
        <source>Changes the task that runs the proxy.</source>
        <translation>Ändert den Task, der den Proxy ausführt.</translation>
    </message>
    <message>
        <source>Settings of the gateway&apos;s proxy.</source>
        <translation>Einstellungen des Gateway-Proxys.</translation>
    </message>
    <message>
        <source>Lets traffic into the mesh.</source>
        <translation>Lässt Verkehr ins Mesh.</translation>
    </message>
    <message>
        <source>Lets traffic out to services outside the mesh.</source>
        <translation>Lässt Verkehr zu Diensten außerhalb des Mesh.</translation>
    </message>
    <message>
        <source>Carries traffic between datacenters.</source>
        <translation>Trägt Verkehr zwischen Rechenzentren.</translation>
    </message>
    <message>
        <source>How long a connection may take to open.</source>
        <translation>Wie lange der Verbindungsaufbau dauern darf.</translation>
    </message>
    <message>
        <source>Also listens on the tagged addresses.</source>
        <translation>Lauscht auch an den getaggten Adressen.</translation>
    </message>
    <message>
        <source>A further address to listen on.</source>
        <translation>Eine weitere Adresse zum Lauschen.</translation>
    </message>
    <message>
        <source>Does not listen on the usual address.</source>
        <translation>Lauscht nicht an der üblichen Adresse.</translation>
    </message>
    <message>
        <source>How Envoy resolves host names.</source>
        <translation>Wie Envoy Hostnamen auflöst.</translation>
    </message>
    <message>
        <source>A port that takes traffic.</source>
        <translation>Ein Port, der Verkehr annimmt.</translation>
    </message>
    <message>
        <source>The oldest version of TLS to accept.</source>
        <translation>Die älteste akzeptierte TLS-Version.</translation>
    </message>
    <message>
        <source>The newest version of TLS to accept.</source>
        <translation>Die neueste akzeptierte TLS-Version.</translation>
    </message>
    <message>
        <source>The ciphers to accept.</source>
        <translation>Die akzeptierten Chiffren.</translation>
    </message>
    <message>
        <source>Fetches certificates from a secret discovery service.</source>
        <translation>Holt Zertifikate von einem Secret Discovery Service.</translation>
    </message>
    <message>
        <source>The Envoy cluster that serves certificates.</source>
        <translation>Der Envoy-Cluster, der Zertifikate liefert.</translation>
    </message>
    <message>
        <source>The certificate to ask for.</source>
        <translation>Das anzufordernde Zertifikat.</translation>
    </message>
    <message>
        <source>A service that the traffic goes to.</source>
        <translation>Ein Dienst, zu dem der Verkehr geht.</translation>
    </message>
    <message>
        <source>The host names that lead to it.</source>
        <translation>Die Hostnamen, die zu ihm führen.</translation>
    </message>
    <message>
        <source>Changes the headers of requests.</source>
        <translation>Ändert die Header von Anfragen.</translation>
    </message>
    <message>
        <source>Changes the headers of responses.</source>
        <translation>Ändert die Header von Antworten.</translation>
    </message>
    <message>
        <source>The most connections at a time.</source>
        <translation>Die Höchstzahl gleichzeitiger Verbindungen.</translation>
    </message>
    <message>
        <source>The most requests that may queue.</source>
        <translation>Die Höchstzahl wartender Anfragen.</translation>
    </message>
    <message>
        <source>The most requests at a time.</source>
        <translation>Die Höchstzahl gleichzeitiger Anfragen.</translation>
    </message>
    <message>
        <source>Headers to add.</source>
        <translation>Hinzuzufügende Header.</translation>
    </message>
    <message>
        <source>Headers to replace.</source>
        <translation>Zu ersetzende Header.</translation>
    </message>
    <message>
        <source>Headers to drop.</source>
        <translation>Zu entfernende Header.</translation>
    </message>
    <message>
        <source>The file of the CA&apos;s certificate.</source>
        <translation>Die Datei mit dem Zertifikat der CA.</translation>
    </message>
    <message>
        <source>The file of the client&apos;s certificate.</source>
        <translation>Die Datei mit dem Zertifikat des Clients.</translation>
    </message>
    <message>
        <source>The file of the client&apos;s key.</source>
        <translation>Die Datei mit dem Schlüssel des Clients.</translation>
    </message>
    <message>
        <source>Settings of the proxy, and its upstreams.</source>
        <translation>Einstellungen des Proxys und seine Upstreams.</translation>
    </message>
    <message>
        <source>Leaves out the proxy&apos;s own check.</source>
        <translation>Lässt die eigene Prüfung des Proxys weg.</translation>
    </message>
    <message>
        <source>Where the proxy finds the service.</source>
        <translation>Wo der Proxy den Dienst findet.</translation>
    </message>
    <message>
        <source>The port on which the proxy finds the service.</source>
        <translation>Der Port, an dem der Proxy den Dienst findet.</translation>
    </message>
    <message>
        <source>Paths that are reached without the mesh&apos;s TLS.</source>
        <translation>Pfade, die ohne das TLS des Mesh erreichbar sind.</translation>
    </message>
    <message>
        <source>A service of the mesh that appears on a local port.</source>
        <translation>Ein Dienst des Mesh, der an einem lokalen Port erscheint.</translation>
    </message>
    <message>
        <source>Sends all of the group&apos;s traffic through the proxy.</source>
        <translation>Leitet allen Verkehr der Gruppe durch den Proxy.</translation>
    </message>
    <message>
        <source>One path to expose.</source>
        <translation>Ein freizugebender Pfad.</translation>
    </message>
    <message>
        <source>The label of the port that takes the requests.</source>
        <translation>Das Label des Ports, der die Anfragen annimmt.</translation>
    </message>
    <message>
        <source>The service to reach.</source>
        <translation>Der zu erreichende Dienst.</translation>
    </message>
    <message>
        <source>Its namespace.</source>
        <translation>Sein Namensraum.</translation>
    </message>
    <message>
        <source>The peer cluster that has it.</source>
        <translation>Der Peer-Cluster, der ihn hat.</translation>
    </message>
    <message>
        <source>Its admin partition.</source>
        <translation>Seine Verwaltungspartition.</translation>
    </message>
    <message>
        <source>Whether it is a service or a prepared query.</source>
        <translation>Ob es ein Dienst oder eine vorbereitete Abfrage ist.</translation>
    </message>
    <message>
        <source>The local port that leads to it.</source>
        <translation>Der lokale Port, der zu ihm führt.</translation>
    </message>
    <message>
        <source>Its datacenter.</source>
        <translation>Sein Rechenzentrum.</translation>
    </message>
    <message>
        <source>The local address that leads to it.</source>
        <translation>Die lokale Adresse, die zu ihm führt.</translation>
    </message>
    <message>
        <source>A Unix socket that leads to it.</source>
        <translation>Ein Unix-Socket, der zu ihm führt.</translation>
    </message>
    <message>
        <source>That socket&apos;s permissions.</source>
        <translation>Die Rechte dieses Sockets.</translation>
    </message>
    <message>
        <source>Which mesh gateway the traffic takes.</source>
        <translation>Welches Mesh-Gateway der Verkehr nimmt.</translation>
    </message>
    <message>
        <source>The port on which the proxy takes outgoing traffic.</source>
        <translation>Der Port, an dem der Proxy ausgehenden Verkehr annimmt.</translation>
    </message>
    <message>
        <source>Incoming ports that bypass the proxy.</source>
        <translation>Eingehende Ports, die den Proxy umgehen.</translation>
    </message>
    <message>
        <source>Outgoing ports that bypass the proxy.</source>
        <translation>Ausgehende Ports, die den Proxy umgehen.</translation>
    </message>
    <message>
        <source>Networks that bypass the proxy.</source>
        <translation>Netze, die den Proxy umgehen.</translation>
    </message>
    <message>
        <source>Users whose traffic bypasses the proxy.</source>
        <translation>Benutzer, deren Verkehr den Proxy umgeht.</translation>
    </message>
    <message>
        <source>Does not use Consul&apos;s DNS.</source>
        <translation>Verwendet Consuls DNS nicht.</translation>
    </message>
    <message>
        <source>CPU time, in MHz.</source>
        <translation>Rechenzeit, in MHz.</translation>
    </message>
    <message>
        <source>Whole cores, for this task alone.</source>
        <translation>Ganze Kerne, allein für diesen Task.</translation>
    </message>
    <message>
        <source>Memory, in MB.</source>
        <translation>Arbeitsspeicher, in MB.</translation>
    </message>
    <message>
        <source>What it may use when the node has memory to spare, in MB.</source>
        <translation>Was er verwenden darf, wenn der Knoten Speicher übrig hat, in MB.</translation>
    </message>
    <message>
        <source>No longer used. See ephemeral_disk.</source>
        <translation>Nicht mehr verwendet. Siehe ephemeral_disk.</translation>
    </message>
    <message>
        <source>A device, such as a GPU.</source>
        <translation>Ein Gerät, etwa eine GPU.</translation>
    </message>
    <message>
        <source>Keeps its cores on one NUMA node. It needs Nomad Enterprise.</source>
        <translation>Hält seine Kerne auf einem NUMA-Knoten. Braucht Nomad Enterprise.</translation>
    </message>
    <message>
        <source>The size of the secrets folder, in MB.</source>
        <translation>Die Größe des Ordners secrets, in MB.</translation>
    </message>
    <message>
        <source>No longer used.</source>
        <translation>Nicht mehr verwendet.</translation>
    </message>
    <message>
        <source>Whose network the tasks share: the host&apos;s, a bridge or a CNI network.</source>
        <translation>Wessen Netzwerk die Tasks teilen: das des Hosts, eine Bridge oder ein CNI-Netzwerk.</translation>
    </message>
    <message>
        <source>The DNS settings that the tasks get.</source>
        <translation>Die DNS-Einstellungen der Tasks.</translation>
    </message>
    <message>
        <source>An old form of a static port.</source>
        <translation>Eine alte Form eines statischen Ports.</translation>
    </message>
    <message>
        <source>A port, under a label.</source>
        <translation>Ein Port, unter einem Label.</translation>
    </message>
    <message>
        <source>The host name inside the network.</source>
        <translation>Der Hostname innerhalb des Netzwerks.</translation>
    </message>
    <message>
        <source>Arguments for CNI plugins.</source>
        <translation>Argumente für CNI-Plugins.</translation>
    </message>
    <message>
        <source>The name servers.</source>
        <translation>Die Nameserver.</translation>
    </message>
    <message>
        <source>The search domains.</source>
        <translation>Die Suchdomänen.</translation>
    </message>
    <message>
        <source>The resolver&apos;s options.</source>
        <translation>Die Optionen des Resolvers.</translation>
    </message>
    <message>
        <source>A fixed port on the host. Without it, Nomad picks one.</source>
        <translation>Ein fester Port auf dem Host. Ohne ihn wählt Nomad einen.</translation>
    </message>
    <message>
        <source>The port inside the task that it leads to.</source>
        <translation>Der Port im Task, zu dem er führt.</translation>
    </message>
    <message>
        <source>Which of the host&apos;s networks it is on.</source>
        <translation>In welchem Netzwerk des Hosts er liegt.</translation>
    </message>
    <message>
        <source>Lets another allocation have the same port.</source>
        <translation>Lässt eine andere Allokation denselben Port haben.</translation>
    </message>
    <message>
        <source>How many it needs.</source>
        <translation>Wie viele er braucht.</translation>
    </message>
    <message>
        <source>How strictly the cores must share a node.</source>
        <translation>Wie streng die Kerne einen Knoten teilen müssen.</translation>
    </message>
    <message>
        <source>Devices that must be on that node too.</source>
        <translation>Geräte, die ebenfalls an diesem Knoten liegen müssen.</translation>
    </message>
    <message>
        <source>How many files are kept for each stream.</source>
        <translation>Wie viele Dateien je Strom behalten werden.</translation>
    </message>
    <message>
        <source>The size of each, in MB.</source>
        <translation>Die Größe einer jeden, in MB.</translation>
    </message>
    <message>
        <source>No longer used. See disabled.</source>
        <translation>Nicht mehr verwendet. Siehe disabled.</translation>
    </message>
    <message>
        <source>Throws the output away.</source>
        <translation>Verwirft die Ausgabe.</translation>
    </message>
    <message>
        <source>The label of the group&apos;s volume.</source>
        <translation>Das Label des Volumes der Gruppe.</translation>
    </message>
    <message>
        <source>Where it appears in the task.</source>
        <translation>Wo es im Task erscheint.</translation>
    </message>
    <message>
        <source>Whether later mounts pass between host and task.</source>
        <translation>Ob spätere Einbindungen zwischen Host und Task weitergegeben werden.</translation>
    </message>
    <message>
        <source>How SELinux labels it.</source>
        <translation>Wie SELinux es kennzeichnet.</translation>
    </message>
    <message>
        <source>Whom the token is meant for.</source>
        <translation>Für wen das Token bestimmt ist.</translation>
    </message>
    <message>
        <source>What happens to the task when the token is renewed.</source>
        <translation>Was mit dem Task geschieht, wenn das Token erneuert wird.</translation>
    </message>
    <message>
        <source>Puts the token in the environment.</source>
        <translation>Legt das Token in die Umgebung.</translation>
    </message>
    <message>
        <source>Writes the token to the secrets folder.</source>
        <translation>Schreibt das Token in den Ordner secrets.</translation>
    </message>
    <message>
        <source>Another place to write it.</source>
        <translation>Ein anderer Ort, an den es geschrieben wird.</translation>
    </message>
    <message>
        <source>The service that the token is for.</source>
        <translation>Der Dienst, für den das Token gilt.</translation>
    </message>
    <message>
        <source>How long the token is good for.</source>
        <translation>Wie lange das Token gilt.</translation>
    </message>
    <message>
        <source>Its weight while it is healthy.</source>
        <translation>Sein Gewicht, solange er gesund ist.</translation>
    </message>
    <message>
        <source>Its weight while a check warns.</source>
        <translation>Sein Gewicht, solange eine Prüfung warnt.</translation>
    </message>
    <message>
        <source>The time in which the attempts are counted.</source>
        <translation>Die Zeit, in der die Versuche gezählt werden.</translation>
    </message>
    <message>
        <source>How many restarts are allowed in the interval.</source>
        <translation>Wie viele Neustarts im Intervall erlaubt sind.</translation>
    </message>
    <message>
        <source>The pause before a restart, plus up to a quarter more.</source>
        <translation>Die Pause vor einem Neustart, plus bis zu einem Viertel mehr.</translation>
    </message>
    <message>
        <source>After the last attempt: fail, or wait for the next interval.</source>
        <translation>Nach dem letzten Versuch: scheitern, oder auf das nächste Intervall warten.</translation>
    </message>
    <message>
        <source>Renders the templates afresh at each restart.</source>
        <translation>Rendert die Vorlagen bei jedem Neustart neu.</translation>
    </message>
    <message>
        <source>The URL to download.</source>
        <translation>Die herunterzuladende URL.</translation>
    </message>
    <message>
        <source>Options of the download, such as its checksum.</source>
        <translation>Optionen des Downloads, etwa seine Prüfsumme.</translation>
    </message>
    <message>
        <source>Headers of the request.</source>
        <translation>Header der Anfrage.</translation>
    </message>
    <message>
        <source>Whether it is a file or a folder.</source>
        <translation>Ob es eine Datei oder ein Ordner ist.</translation>
    </message>
    <message>
        <source>Where it goes in the task&apos;s folder.</source>
        <translation>Wohin es im Ordner des Tasks kommt.</translation>
    </message>
    <message>
        <source>Gives it to the task&apos;s user.</source>
        <translation>Übereignet es dem Benutzer des Tasks.</translation>
    </message>
    <message>
        <source>No longer used. See role.</source>
        <translation>Nicht mehr verwendet. Siehe role.</translation>
    </message>
    <message>
        <source>The Vault role that the task logs in with.</source>
        <translation>Die Vault-Rolle, mit der sich der Task anmeldet.</translation>
    </message>
    <message>
        <source>Does not write the token to the secrets folder.</source>
        <translation>Schreibt das Token nicht in den Ordner secrets.</translation>
    </message>
    <message>
        <source>Does not renew the token.</source>
        <translation>Erneuert das Token nicht.</translation>
    </message>
    <message>
        <source>The admin partition.</source>
        <translation>Die Verwaltungspartition.</translation>
    </message>
    <message>
        <source>A template in the task&apos;s folder on the client, such as a downloaded one.</source>
        <translation>Eine Vorlage im Ordner des Tasks auf dem Client, etwa eine heruntergeladene.</translation>
    </message>
    <message>
        <source>The file to write, from the task&apos;s folder.</source>
        <translation>Die zu schreibende Datei, vom Ordner des Tasks aus.</translation>
    </message>
    <message>
        <source>The template&apos;s text.</source>
        <translation>Der Text der Vorlage.</translation>
    </message>
    <message>
        <source>What happens to the task when the file changes.</source>
        <translation>Was mit dem Task geschieht, wenn sich die Datei ändert.</translation>
    </message>
    <message>
        <source>The command to run in the script mode.</source>
        <translation>Der Befehl, der im Modus script läuft.</translation>
    </message>
    <message>
        <source>Renders it once, and never again.</source>
        <translation>Rendert sie einmal und nie wieder.</translation>
    </message>
    <message>
        <source>The longest random pause before the task is restarted or signalled.</source>
        <translation>Die längste zufällige Pause vor dem Neustart oder Signal.</translation>
    </message>
    <message>
        <source>The file&apos;s permissions, in octal.</source>
        <translation>Die Rechte der Datei, oktal.</translation>
    </message>
    <message>
        <source>Reads the file&apos;s lines as the task&apos;s environment variables.</source>
        <translation>Liest die Zeilen der Datei als Umgebungsvariablen des Tasks.</translation>
    </message>
    <message>
        <source>Fails the task if the script fails.</source>
        <translation>Lässt den Task scheitern, wenn das Skript scheitert.</translation>
    </message>
    <message>
        <source>How long there must be no further change.</source>
        <translation>Wie lange es keine weitere Änderung geben darf.</translation>
    </message>
    <message>
        <source>The longest that a change is held back.</source>
        <translation>Wie lange eine Änderung höchstens zurückgehalten wird.</translation>
    </message>
    <message>
        <source>Its name in the task&apos;s local folder.</source>
        <translation>Ihr Name im Ordner local des Tasks.</translation>
    </message>
    <message>
        <source>The plugin&apos;s ID.</source>
        <translation>Die ID des Plugins.</translation>
    </message>
    <message>
        <source>Which part of the plugin this is.</source>
        <translation>Welcher Teil des Plugins dies ist.</translation>
    </message>
    <message>
        <source>Where the plugin makes its socket.</source>
        <translation>Wo das Plugin seinen Socket anlegt.</translation>
    </message>
    <message>
        <source>Where the plugin mounts volumes.</source>
        <translation>Wo das Plugin Volumes einbindet.</translation>
    </message>
    <message>
        <source>The least that it may be scaled to.</source>
        <translation>Die Untergrenze beim Skalieren.</translation>
    </message>
    <message>
        <source>The most that it may be scaled to.</source>
        <translation>Die Obergrenze beim Skalieren.</translation>
    </message>
    <message>
        <source>Settings for the autoscaler.</source>
        <translation>Einstellungen für den Autoscaler.</translation>
    </message>
    <message>
        <source>What is scaled.</source>
        <translation>Was skaliert wird.</translation>
    </message>
    <message>
        <source>Where the secret is kept: nomad, vault or a plugin.</source>
        <translation>Wo das Geheimnis liegt: nomad, vault oder ein Plugin.</translation>
    </message>
    <message>
        <source>Its path there.</source>
        <translation>Sein Pfad dort.</translation>
    </message>
    <message>
        <source>When it starts and ends.</source>
        <translation>Wann er startet und endet.</translation>
    </message>
    <message>
        <source>When it starts, as a cron expression.</source>
        <translation>Wann er startet, als cron-Ausdruck.</translation>
    </message>
    <message>
        <source>When it ends, as minute and hour.</source>
        <translation>Wann er endet, als Minute und Stunde.</translation>
    </message>
    <message>
        <source>The time zone.</source>
        <translation>Die Zeitzone.</translation>
    </message>
    <message>
        <source>From 1 to 100: how much this counts.</source>
        <translation>Von 1 bis 100: wie sehr dies zählt.</translation>
    </message>
    <message>
        <source>The share for one value.</source>
        <translation>Der Anteil für einen Wert.</translation>
    </message>
    <message>
        <source>Its share of the allocations.</source>
        <translation>Sein Anteil an den Allokationen.</translation>
    </message>
    <message>
        <source>A folder of the host, or storage from a CSI plugin.</source>
        <translation>Ein Ordner des Hosts, oder Speicher aus einem CSI-Plugin.</translation>
    </message>
    <message>
        <source>Its name on the host or in CSI.</source>
        <translation>Sein Name auf dem Host oder in CSI.</translation>
    </message>
    <message>
        <source>A replacement gets the same volume.</source>
        <translation>Ein Ersatz erhält dasselbe Volume.</translation>
    </message>
    <message>
        <source>How many nodes and writers may use it.</source>
        <translation>Wie viele Knoten und Schreiber es verwenden dürfen.</translation>
    </message>
    <message>
        <source>As a file system or as a block device.</source>
        <translation>Als Dateisystem oder als Blockgerät.</translation>
    </message>
    <message>
        <source>How it is mounted.</source>
        <translation>Wie es eingebunden wird.</translation>
    </message>
    <message>
        <source>Each allocation gets its own, with its index added to the source.</source>
        <translation>Jede Allokation erhält ihr eigenes; ihr Index wird an source angehängt.</translation>
    </message>
    <message>
        <source>The file system.</source>
        <translation>Das Dateisystem.</translation>
    </message>
    <message>
        <source>The flags of the mount.</source>
        <translation>Die Flags der Einbindung.</translation>
    </message>
    <message>
        <source>How long until its allocations count as lost.</source>
        <translation>Wann seine Allokationen als verloren gelten.</translation>
    </message>
    <message>
        <source>How long until the node stops them itself.</source>
        <translation>Wann der Knoten sie selbst anhält.</translation>
    </message>
    <message>
        <source>Starts replacements meanwhile.</source>
        <translation>Startet inzwischen Ersatz.</translation>
    </message>
    <message>
        <source>Which to keep when the node comes back.</source>
        <translation>Welche bleiben, wenn der Knoten zurückkommt.</translation>
    </message>
    <message>
        <source>How many tries are allowed in the interval.</source>
        <translation>Wie viele Versuche im Intervall erlaubt sind.</translation>
    </message>
    <message>
        <source>The pause before the first try.</source>
        <translation>Die Pause vor dem ersten Versuch.</translation>
    </message>
    <message>
        <source>How the pause grows.</source>
        <translation>Wie die Pause wächst.</translation>
    </message>
    <message>
        <source>The longest pause.</source>
        <translation>Die längste Pause.</translation>
    </message>
    <message>
        <source>Never gives up.</source>
        <translation>Gibt nie auf.</translation>
    </message>
    <message>
        <source>A replacement prefers the same node, and keeps the data.</source>
        <translation>Ein Ersatz bevorzugt denselben Knoten und behält die Daten.</translation>
    </message>
    <message>
        <source>Moves the data to a replacement on another node.</source>
        <translation>Verschiebt die Daten zu einem Ersatz auf einem anderen Knoten.</translation>
    </message>
    <message>
        <source>Its size, in MB.</source>
        <translation>Die Größe, in MB.</translation>
    </message>
    <message>
        <source>The pause between nodes, for a system job.</source>
        <translation>Die Pause zwischen den Knoten, bei einem system-Job.</translation>
    </message>
    <message>
        <source>How long a deployment may go without a healthy allocation.</source>
        <translation>Wie lange ein Ausrollen ohne gesunde Allokation bleiben darf.</translation>
    </message>
    <message>
        <source>How many new allocations start beside the old ones first.</source>
        <translation>Wie viele neue Allokationen zuerst neben den alten starten.</translation>
    </message>
    <message>
        <source>Goes back to the last good version on failure.</source>
        <translation>Kehrt bei einem Fehlschlag zur letzten guten Version zurück.</translation>
    </message>
    <message>
        <source>Goes on by itself once the canaries are healthy.</source>
        <translation>Fährt von selbst fort, sobald die Canaries gesund sind.</translation>
    </message>
    <message>
        <source>How the regions take turns.</source>
        <translation>Wie sich die Regionen abwechseln.</translation>
    </message>
    <message>
        <source>One region, and what differs there.</source>
        <translation>Eine Region, und was dort anders ist.</translation>
    </message>
    <message>
        <source>How many regions deploy at a time.</source>
        <translation>Wie viele Regionen zugleich ausrollen.</translation>
    </message>
    <message>
        <source>What the others do when one fails.</source>
        <translation>Was die anderen tun, wenn eine scheitert.</translation>
    </message>
    <message>
        <source>The count of groups that have none.</source>
        <translation>Der count von Gruppen, die keinen haben.</translation>
    </message>
    <message>
        <source>An old form of crons, with one expression.</source>
        <translation>Eine alte Form von crons, mit einem Ausdruck.</translation>
    </message>
    <message>
        <source>When it starts, as cron expressions.</source>
        <translation>Wann er startet, als cron-Ausdrücke.</translation>
    </message>
    <message>
        <source>Skips a start while the last run goes on.</source>
        <translation>Lässt einen Start aus, solange der letzte Lauf andauert.</translation>
    </message>
    <message>
        <source>Whether a dispatch must, may or must not have a payload.</source>
        <translation>Ob ein Aufruf eine Nutzlast haben muss, darf oder nicht darf.</translation>
    </message>
    <message>
        <source>The meta keys that a dispatch must give.</source>
        <translation>Die Meta-Schlüssel, die ein Aufruf angeben muss.</translation>
    </message>
    <message>
        <source>The meta keys that a dispatch may give.</source>
        <translation>Die Meta-Schlüssel, die ein Aufruf angeben darf.</translation>
    </message>
    <message>
        <source>A description, in Markdown.</source>
        <translation>Eine Beschreibung, in Markdown.</translation>
    </message>
    <message>
        <source>A link.</source>
        <translation>Ein Link.</translation>
    </message>
    <message>
        <source>Its text.</source>
        <translation>Sein Text.</translation>
    </message>
    <message>
        <source>Where it leads.</source>
        <translation>Wohin er führt.</translation>
    </message>
    <message>
        <source>Registers the container&apos;s IPv6 address.</source>
        <translation>Registriert die IPv6-Adresse des Containers.</translation>
    </message>
    <message>
        <source>Credentials for the registry.</source>
        <translation>Zugangsdaten für die Registry.</translation>
    </message>
    <message>
        <source>Tries without credentials if they fail.</source>
        <translation>Versucht es ohne Zugangsdaten, wenn diese scheitern.</translation>
    </message>
    <message>
        <source>Linux capabilities to add.</source>
        <translation>Hinzuzufügende Linux-Capabilities.</translation>
    </message>
    <message>
        <source>Linux capabilities to drop.</source>
        <translation>Zu entziehende Linux-Capabilities.</translation>
    </message>
    <message>
        <source>The cgroup namespace.</source>
        <translation>Der cgroup-Namensraum.</translation>
    </message>
    <message>
        <source>How often to try while an old container is in the way.</source>
        <translation>Wie oft versucht wird, solange ein alter Container im Weg ist.</translation>
    </message>
    <message>
        <source>The period of the CPU limit, in microseconds.</source>
        <translation>Die Periode der CPU-Grenze, in Mikrosekunden.</translation>
    </message>
    <message>
        <source>Holds it to its cpu even when the node is idle.</source>
        <translation>Begrenzt ihn auf seine cpu, auch wenn der Knoten untätig ist.</translation>
    </message>
    <message>
        <source>The cores that it may use.</source>
        <translation>Die Kerne, die er verwenden darf.</translation>
    </message>
    <message>
        <source>Devices of the host to pass in.</source>
        <translation>Geräte des Hosts, die durchgereicht werden.</translation>
    </message>
    <message>
        <source>Replaces the image&apos;s entry point.</source>
        <translation>Ersetzt den Einstiegspunkt des Images.</translation>
    </message>
    <message>
        <source>Lines for /etc/hosts, each as name:address.</source>
        <translation>Zeilen für /etc/hosts, je als Name:Adresse.</translation>
    </message>
    <message>
        <source>Pulls the image at every start.</source>
        <translation>Holt das Image bei jedem Start.</translation>
    </message>
    <message>
        <source>Further groups for the user.</source>
        <translation>Weitere Gruppen für den Benutzer.</translation>
    </message>
    <message>
        <source>The image&apos;s own health check.</source>
        <translation>Die eigene Gesundheitsprüfung des Images.</translation>
    </message>
    <message>
        <source>The image to run.</source>
        <translation>Das auszuführende Image.</translation>
    </message>
    <message>
        <source>How long a pull may take.</source>
        <translation>Wie lange das Holen dauern darf.</translation>
    </message>
    <message>
        <source>Runs an init process that reaps zombies.</source>
        <translation>Führt einen init-Prozess aus, der Zombies einsammelt.</translation>
    </message>
    <message>
        <source>The init program.</source>
        <translation>Das init-Programm.</translation>
    </message>
    <message>
        <source>Keeps standard input open.</source>
        <translation>Hält die Standardeingabe offen.</translation>
    </message>
    <message>
        <source>The IPC namespace.</source>
        <translation>Der IPC-Namensraum.</translation>
    </message>
    <message>
        <source>A fixed IPv4 address.</source>
        <translation>Eine feste IPv4-Adresse.</translation>
    </message>
    <message>
        <source>A fixed IPv6 address.</source>
        <translation>Eine feste IPv6-Adresse.</translation>
    </message>
    <message>
        <source>The isolation on Windows.</source>
        <translation>Die Isolierung unter Windows.</translation>
    </message>
    <message>
        <source>Labels of the container.</source>
        <translation>Labels des Containers.</translation>
    </message>
    <message>
        <source>An archive in the task&apos;s folder to load the image from.</source>
        <translation>Ein Archiv im Ordner des Tasks, aus dem das Image geladen wird.</translation>
    </message>
    <message>
        <source>Where the container&apos;s output goes.</source>
        <translation>Wohin die Ausgabe des Containers geht.</translation>
    </message>
    <message>
        <source>A fixed MAC address.</source>
        <translation>Eine feste MAC-Adresse.</translation>
    </message>
    <message>
        <source>The most memory that it may use, in MB.</source>
        <translation>Der höchste Speicherverbrauch, in MB.</translation>
    </message>
    <message>
        <source>A bind mount, volume or tmpfs.</source>
        <translation>Ein Bind-Mount, Volume oder tmpfs.</translation>
    </message>
    <message>
        <source>An old form of mount, as a list.</source>
        <translation>Eine alte Form von mount, als Liste.</translation>
    </message>
    <message>
        <source>Further names in its network.</source>
        <translation>Weitere Namen in seinem Netzwerk.</translation>
    </message>
    <message>
        <source>The container&apos;s own network mode.</source>
        <translation>Der eigene Netzwerkmodus des Containers.</translation>
    </message>
    <message>
        <source>How readily it is killed when memory runs out.</source>
        <translation>Wie bereitwillig er bei Speichermangel beendet wird.</translation>
    </message>
    <message>
        <source>The PID namespace.</source>
        <translation>Der PID-Namensraum.</translation>
    </message>
    <message>
        <source>The most processes that it may have.</source>
        <translation>Die Höchstzahl seiner Prozesse.</translation>
    </message>
    <message>
        <source>An old way to lead labels to ports inside.</source>
        <translation>Eine alte Art, Labels auf innere Ports zu führen.</translation>
    </message>
    <message>
        <source>The labels of the group&apos;s ports to publish.</source>
        <translation>Die Labels der zu veröffentlichenden Ports der Gruppe.</translation>
    </message>
    <message>
        <source>Gives it all of the host&apos;s devices and rights.</source>
        <translation>Gibt ihm alle Geräte und Rechte des Hosts.</translation>
    </message>
    <message>
        <source>Makes its root file system read-only.</source>
        <translation>Macht sein Wurzeldateisystem schreibgeschützt.</translation>
    </message>
    <message>
        <source>The OCI runtime.</source>
        <translation>Die OCI-Laufzeitumgebung.</translation>
    </message>
    <message>
        <source>Security options, such as a seccomp profile.</source>
        <translation>Sicherheitsoptionen, etwa ein seccomp-Profil.</translation>
    </message>
    <message>
        <source>The size of /dev/shm.</source>
        <translation>Die Größe von /dev/shm.</translation>
    </message>
    <message>
        <source>Options of the storage driver.</source>
        <translation>Optionen des Speichertreibers.</translation>
    </message>
    <message>
        <source>Kernel settings.</source>
        <translation>Kerneleinstellungen.</translation>
    </message>
    <message>
        <source>Gives it a terminal.</source>
        <translation>Gibt ihm ein Terminal.</translation>
    </message>
    <message>
        <source>Resource limits.</source>
        <translation>Ressourcengrenzen.</translation>
    </message>
    <message>
        <source>The user namespace.</source>
        <translation>Der Benutzer-Namensraum.</translation>
    </message>
    <message>
        <source>The UTS namespace.</source>
        <translation>Der UTS-Namensraum.</translation>
    </message>
    <message>
        <source>The driver for named volumes.</source>
        <translation>Der Treiber für benannte Volumes.</translation>
    </message>
    <message>
        <source>Bind mounts, each as source:target.</source>
        <translation>Bind-Mounts, je als Quelle:Ziel.</translation>
    </message>
    <message>
        <source>The working directory.</source>
        <translation>Das Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>The AppArmor profile.</source>
        <translation>Das AppArmor-Profil.</translation>
    </message>
    <message>
        <source>A soft limit on memory.</source>
        <translation>Eine weiche Speichergrenze.</translation>
    </message>
    <message>
        <source>The limit on memory and swap together.</source>
        <translation>Die Grenze für Speicher und Swap zusammen.</translation>
    </message>
    <message>
        <source>How readily its memory is swapped out.</source>
        <translation>Wie bereitwillig sein Speicher ausgelagert wird.</translation>
    </message>
    <message>
        <source>SELinux options.</source>
        <translation>SELinux-Optionen.</translation>
    </message>
    <message>
        <source>Which Podman socket to use.</source>
        <translation>Welcher Podman-Socket verwendet wird.</translation>
    </message>
    <message>
        <source>Fixed addresses.</source>
        <translation>Feste Adressen.</translation>
    </message>
    <message>
        <source>Paths that get a tmpfs.</source>
        <translation>Pfade, die ein tmpfs erhalten.</translation>
    </message>
    <message>
        <source>Paths that it may use, each with its rights.</source>
        <translation>Pfade, die er verwenden darf, je mit ihren Rechten.</translation>
    </message>
    <message>
        <source>Its own cgroups, by controller.</source>
        <translation>Seine eigenen cgroups, nach Controller.</translation>
    </message>
    <message>
        <source>Its own cgroup.</source>
        <translation>Seine eigene cgroup.</translation>
    </message>
    <message>
        <source>The client&apos;s variables to hide from it.</source>
        <translation>Die Variablen des Clients, die vor ihm verborgen werden.</translation>
    </message>
    <message>
        <source>The class to run.</source>
        <translation>Die auszuführende Klasse.</translation>
    </message>
    <message>
        <source>The class path.</source>
        <translation>Der Klassenpfad.</translation>
    </message>
    <message>
        <source>The JAR to run.</source>
        <translation>Das auszuführende JAR.</translation>
    </message>
    <message>
        <source>Options of the JVM.</source>
        <translation>Optionen der JVM.</translation>
    </message>
    <message>
        <source>The accelerator, such as kvm.</source>
        <translation>Der Beschleuniger, etwa kvm.</translation>
    </message>
    <message>
        <source>How the disk is attached.</source>
        <translation>Wie die Platte angeschlossen wird.</translation>
    </message>
    <message>
        <source>The architecture to emulate.</source>
        <translation>Die zu emulierende Architektur.</translation>
    </message>
    <message>
        <source>Asks the guest to shut down.</source>
        <translation>Bittet den Gast herunterzufahren.</translation>
    </message>
    <message>
        <source>Opens a socket to the guest agent.</source>
        <translation>Öffnet einen Socket zum Gastagenten.</translation>
    </message>
    <message>
        <source>The disk image.</source>
        <translation>Das Plattenabbild.</translation>
    </message>
    <message>
        <source>The kind of machine.</source>
        <translation>Die Art der Maschine.</translation>
    </message>
    <message>
        <source>The account&apos;s e-mail address.</source>
        <translation>Die E-Mail-Adresse des Kontos.</translation>
    </message>
    <message>
        <source>The registry.</source>
        <translation>Die Registry.</translation>
    </message>
    <message>
        <source>Checks the registry&apos;s certificate.</source>
        <translation>Prüft das Zertifikat der Registry.</translation>
    </message>
    <message>
        <source>Its path on the host.</source>
        <translation>Sein Pfad auf dem Host.</translation>
    </message>
    <message>
        <source>Its path in the container.</source>
        <translation>Sein Pfad im Container.</translation>
    </message>
    <message>
        <source>What may be done with it: r, w and m.</source>
        <translation>Was damit erlaubt ist: r, w und m.</translation>
    </message>
    <message>
        <source>Turns it off.</source>
        <translation>Schaltet es ab.</translation>
    </message>
    <message>
        <source>The logging driver.</source>
        <translation>Der Logging-Treiber.</translation>
    </message>
    <message>
        <source>Its path on the host, or the volume&apos;s name.</source>
        <translation>Sein Pfad auf dem Host, oder der Name des Volumes.</translation>
    </message>
    <message>
        <source>Options of a bind mount.</source>
        <translation>Optionen eines Bind-Mounts.</translation>
    </message>
    <message>
        <source>Options of a tmpfs.</source>
        <translation>Optionen eines tmpfs.</translation>
    </message>
    <message>
        <source>Options of a volume.</source>
        <translation>Optionen eines Volumes.</translation>
    </message>
    <message>
        <source>Its size, in bytes.</source>
        <translation>Seine Größe, in Bytes.</translation>
    </message>
    <message>
        <source>Its permissions.</source>
        <translation>Seine Rechte.</translation>
    </message>
    <message>
        <source>Does not fill a new volume from the image.</source>
        <translation>Füllt ein neues Volume nicht aus dem Image.</translation>
    </message>
    <message>
        <source>Labels of the volume.</source>
        <translation>Labels des Volumes.</translation>
    </message>
    <message>
        <source>The volume&apos;s driver.</source>
        <translation>Der Treiber des Volumes.</translation>
    </message>
    <message>
        <source>A file that is rendered, and again when its data changes.</source>
        <translation>Eine Datei, die gerendert wird, und erneut, wenn sich ihre Daten ändern.</translation>
    </message>
    <message>
        <source>A child process that starts once every template has rendered.</source>
        <translation>Ein Kindprozess, der startet, sobald alle Vorlagen gerendert sind.</translation>
    </message>
    <message>
        <source>How to reach Consul.</source>
        <translation>Wie Consul zu erreichen ist.</translation>
    </message>
    <message>
        <source>How to reach Vault.</source>
        <translation>Wie Vault zu erreichen ist.</translation>
    </message>
    <message>
        <source>How to reach Nomad.</source>
        <translation>Wie Nomad zu erreichen ist.</translation>
    </message>
    <message>
        <source>The signal that makes it read its configuration again.</source>
        <translation>Das Signal, auf das hin es seine Konfiguration neu liest.</translation>
    </message>
    <message>
        <source>The signal that makes it end.</source>
        <translation>Das Signal, das es beendet.</translation>
    </message>
    <message>
        <source>How much it logs.</source>
        <translation>Wie viel es protokolliert.</translation>
    </message>
    <message>
        <source>A file to write its process ID to.</source>
        <translation>Eine Datei für seine Prozess-ID.</translation>
    </message>
    <message>
        <source>Ends when any template fails.</source>
        <translation>Endet, wenn irgendeine Vorlage scheitert.</translation>
    </message>
    <message>
        <source>Takes a missing key for an error.</source>
        <translation>Wertet einen fehlenden Schlüssel als Fehler.</translation>
    </message>
    <message>
        <source>Lets one instance render for all.</source>
        <translation>Lässt eine Instanz für alle rendern.</translation>
    </message>
    <message>
        <source>The delimiters of templates that have none of their own.</source>
        <translation>Die Trennzeichen von Vorlagen, die keine eigenen haben.</translation>
    </message>
    <message>
        <source>Logs to syslog.</source>
        <translation>Protokolliert ins Syslog.</translation>
    </message>
    <message>
        <source>Logs to a file.</source>
        <translation>Protokolliert in eine Datei.</translation>
    </message>
    <message>
        <source>The template&apos;s file.</source>
        <translation>Die Datei der Vorlage.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>Makes the folders above it.</source>
        <translation>Legt die Ordner darüber an.</translation>
    </message>
    <message>
        <source>What to run after the file has changed.</source>
        <translation>Was nach einer Änderung der Datei ausgeführt wird.</translation>
    </message>
    <message>
        <source>Ends when this template fails.</source>
        <translation>Endet, wenn diese Vorlage scheitert.</translation>
    </message>
    <message>
        <source>The file&apos;s owner.</source>
        <translation>Der Eigentümer der Datei.</translation>
    </message>
    <message>
        <source>The file&apos;s group.</source>
        <translation>Die Gruppe der Datei.</translation>
    </message>
    <message>
        <source>Keeps the last version, with .bak added to its name.</source>
        <translation>Behält die letzte Fassung, mit .bak am Namen.</translation>
    </message>
    <message>
        <source>Functions that fail when called.</source>
        <translation>Funktionen, deren Aufruf scheitert.</translation>
    </message>
    <message>
        <source>An old name of function_denylist.</source>
        <translation>Ein alter Name von function_denylist.</translation>
    </message>
    <message>
        <source>The folder to which the file function is confined.</source>
        <translation>Der Ordner, auf den die Funktion file beschränkt ist.</translation>
    </message>
    <message>
        <source>The signal that makes the child read its files again. Without one, it is restarted.</source>
        <translation>Das Signal, auf das hin der Kindprozess seine Dateien neu liest. Ohne eines wird er neu gestartet.</translation>
    </message>
    <message>
        <source>Starts from an empty environment.</source>
        <translation>Beginnt mit einer leeren Umgebung.</translation>
    </message>
    <message>
        <source>Further variables, each as NAME=value.</source>
        <translation>Weitere Variablen, je als NAME=Wert.</translation>
    </message>
    <message>
        <source>Patterns of the only variables to pass on.</source>
        <translation>Muster der einzigen Variablen, die weitergegeben werden.</translation>
    </message>
    <message>
        <source>Patterns of variables to hide.</source>
        <translation>Muster der zu verbergenden Variablen.</translation>
    </message>
    <message>
        <source>An old name of allowlist.</source>
        <translation>Ein alter Name von allowlist.</translation>
    </message>
    <message>
        <source>An old name of denylist.</source>
        <translation>Ein alter Name von denylist.</translation>
    </message>
    <message>
        <source>A file that holds the token.</source>
        <translation>Eine Datei, die das Token enthält.</translation>
    </message>
    <message>
        <source>HTTP basic authentication.</source>
        <translation>HTTP-Basisauthentifizierung.</translation>
    </message>
    <message>
        <source>The token is wrapped.</source>
        <translation>Das Token ist verpackt.</translation>
    </message>
    <message>
        <source>Keeps the token alive.</source>
        <translation>Hält das Token am Leben.</translation>
    </message>
    <message>
        <source>How often a secret without a lease is read again.</source>
        <translation>Wie oft ein Geheimnis ohne Lease neu gelesen wird.</translation>
    </message>
    <message>
        <source>The part of a lease after which it is read again.</source>
        <translation>Der Anteil eines Lease, nach dem es neu gelesen wird.</translation>
    </message>
    <message>
        <source>The user agent to send.</source>
        <translation>Der zu sendende User-Agent.</translation>
    </message>
    <message>
        <source>The role for logging in from Kubernetes.</source>
        <translation>Die Rolle für die Anmeldung aus Kubernetes.</translation>
    </message>
    <message>
        <source>The token for logging in from Kubernetes.</source>
        <translation>Das Token für die Anmeldung aus Kubernetes.</translation>
    </message>
    <message>
        <source>Where Vault has its Kubernetes login.</source>
        <translation>Wo Vault seine Kubernetes-Anmeldung hat.</translation>
    </message>
    <message>
        <source>How often to try. Zero is without end.</source>
        <translation>Wie oft versucht wird. Null heißt endlos.</translation>
    </message>
    <message>
        <source>The first pause, which then doubles.</source>
        <translation>Die erste Pause, die sich dann verdoppelt.</translation>
    </message>
    <message>
        <source>Checks the agent&apos;s certificate.</source>
        <translation>Prüft das Zertifikat des Agenten.</translation>
    </message>
    <message>
        <source>The CA&apos;s certificate itself.</source>
        <translation>Das Zertifikat der CA selbst.</translation>
    </message>
    <message>
        <source>A folder of CA certificates.</source>
        <translation>Ein Ordner mit CA-Zertifikaten.</translation>
    </message>
    <message>
        <source>The time between keep-alive probes.</source>
        <translation>Die Zeit zwischen Keep-alive-Proben.</translation>
    </message>
    <message>
        <source>Opens a connection for each request.</source>
        <translation>Öffnet für jede Anfrage eine Verbindung.</translation>
    </message>
    <message>
        <source>How long an idle connection is kept.</source>
        <translation>Wie lange eine untätige Verbindung gehalten wird.</translation>
    </message>
    <message>
        <source>The most idle connections.</source>
        <translation>Die Höchstzahl untätiger Verbindungen.</translation>
    </message>
    <message>
        <source>The most idle connections to one host.</source>
        <translation>Die Höchstzahl untätiger Verbindungen zu einem Host.</translation>
    </message>
    <message>
        <source>How long a TLS handshake may take.</source>
        <translation>Wie lange ein TLS-Handshake dauern darf.</translation>
    </message>
    <message>
        <source>Where in Consul&apos;s keys it keeps its locks.</source>
        <translation>Wo in Consuls Schlüsseln es seine Sperren hält.</translation>
    </message>
    <message>
        <source>How long a lock outlives its holder.</source>
        <translation>Wie lange eine Sperre ihren Halter überlebt.</translation>
    </message>
    <message>
        <source>The syslog facility.</source>
        <translation>Die Syslog-Facility.</translation>
    </message>
    <message>
        <source>The size at which a new file is begun.</source>
        <translation>Die Größe, ab der eine neue Datei begonnen wird.</translation>
    </message>
    <message>
        <source>The age at which a new file is begun.</source>
        <translation>Das Alter, ab dem eine neue Datei begonnen wird.</translation>
    </message>
    <message>
        <source>How many old files are kept.</source>
        <translation>Wie viele alte Dateien behalten werden.</translation>
    </message>
    <message>
        <source>A right to the key of this name.</source>
        <translation>Ein Recht auf den Schlüssel dieses Namens.</translation>
    </message>
    <message>
        <source>A right to the keys that start with this.</source>
        <translation>Ein Recht auf die Schlüssel, die so beginnen.</translation>
    </message>
    <message>
        <source>A right to the service of this name.</source>
        <translation>Ein Recht auf den Dienst dieses Namens.</translation>
    </message>
    <message>
        <source>A right to the services that start with this.</source>
        <translation>Ein Recht auf die Dienste, die so beginnen.</translation>
    </message>
    <message>
        <source>A right to the node of this name.</source>
        <translation>Ein Recht auf den Knoten dieses Namens.</translation>
    </message>
    <message>
        <source>A right to the nodes that start with this.</source>
        <translation>Ein Recht auf die Knoten, die so beginnen.</translation>
    </message>
    <message>
        <source>A right to the agent of this node.</source>
        <translation>Ein Recht auf den Agenten dieses Knotens.</translation>
    </message>
    <message>
        <source>A right to the agents of the nodes that start with this.</source>
        <translation>Ein Recht auf die Agenten der Knoten, die so beginnen.</translation>
    </message>
    <message>
        <source>A right to the event of this name.</source>
        <translation>Ein Recht auf das Ereignis dieses Namens.</translation>
    </message>
    <message>
        <source>A right to the events that start with this.</source>
        <translation>Ein Recht auf die Ereignisse, die so beginnen.</translation>
    </message>
    <message>
        <source>A right to the prepared query of this name.</source>
        <translation>Ein Recht auf die vorbereitete Abfrage dieses Namens.</translation>
    </message>
    <message>
        <source>A right to the prepared queries that start with this.</source>
        <translation>Ein Recht auf die vorbereiteten Abfragen, die so beginnen.</translation>
    </message>
    <message>
        <source>A right to the sessions of this node.</source>
        <translation>Ein Recht auf die Sitzungen dieses Knotens.</translation>
    </message>
    <message>
        <source>A right to the sessions of the nodes that start with this.</source>
        <translation>Ein Recht auf die Sitzungen der Knoten, die so beginnen.</translation>
    </message>
    <message>
        <source>A right to the identity of this name.</source>
        <translation>Ein Recht auf die Identität dieses Namens.</translation>
    </message>
    <message>
        <source>A right to the identities that start with this.</source>
        <translation>Ein Recht auf die Identitäten, die so beginnen.</translation>
    </message>
    <message>
        <source>A right to tokens and policies.</source>
        <translation>Ein Recht auf Tokens und Richtlinien.</translation>
    </message>
    <message>
        <source>A right to the gossip keys.</source>
        <translation>Ein Recht auf die Gossip-Schlüssel.</translation>
    </message>
    <message>
        <source>A right to the cluster&apos;s own settings.</source>
        <translation>Ein Recht auf die Einstellungen des Clusters selbst.</translation>
    </message>
    <message>
        <source>A right to the mesh&apos;s settings.</source>
        <translation>Ein Recht auf die Einstellungen des Mesh.</translation>
    </message>
    <message>
        <source>A right to cluster peerings.</source>
        <translation>Ein Recht auf Cluster-Peerings.</translation>
    </message>
    <message>
        <source>Rules within this namespace.</source>
        <translation>Regeln in diesem Namensraum.</translation>
    </message>
    <message>
        <source>Rules within the namespaces that start with this.</source>
        <translation>Regeln in den Namensräumen, die so beginnen.</translation>
    </message>
    <message>
        <source>Rules within this partition.</source>
        <translation>Regeln in dieser Partition.</translation>
    </message>
    <message>
        <source>Rules within the partitions that start with this.</source>
        <translation>Regeln in den Partitionen, die so beginnen.</translation>
    </message>
    <message>
        <source>What is allowed.</source>
        <translation>Was erlaubt ist.</translation>
    </message>
    <message>
        <source>What is allowed with its intentions.</source>
        <translation>Was mit seinen Intentions erlaubt ist.</translation>
    </message>
    <message>
        <source>A value that whoever runs the job can set.</source>
        <translation>Ein Wert, den setzen kann, wer den Job ausführt.</translation>
    </message>
    <message>
        <source>Variables with only a default each.</source>
        <translation>Variablen, die je nur eine Vorgabe haben.</translation>
    </message>
    <message>
        <source>Names for values that are computed here.</source>
        <translation>Namen für Werte, die hier berechnet werden.</translation>
    </message>
    <message>
        <source>Makes one block for each item of a collection.</source>
        <translation>Erzeugt einen Block je Element einer Sammlung.</translation>
    </message>
    <message>
        <source>The type that its value must have, such as list(string).</source>
        <translation>Der Typ, den ihr Wert haben muss, etwa list(string).</translation>
    </message>
    <message>
        <source>Its value when nobody gives one.</source>
        <translation>Ihr Wert, wenn niemand einen angibt.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>Wozu sie dient.</translation>
    </message>
    <message>
        <source>A condition that its value must meet.</source>
        <translation>Eine Bedingung, die ihr Wert erfüllen muss.</translation>
    </message>
    <message>
        <source>True for a good value.</source>
        <translation>Wahr bei einem guten Wert.</translation>
    </message>
    <message>
        <source>What to say otherwise, as a sentence.</source>
        <translation>Was andernfalls gemeldet wird, als Satz.</translation>
    </message>
    <message>
        <source>The list, set or map to go through.</source>
        <translation>Die zu durchlaufende Liste, Menge oder Map.</translation>
    </message>
    <message>
        <source>The name of the current item, if not the block&apos;s type.</source>
        <translation>Der Name des aktuellen Elements, falls nicht der Typ des Blocks.</translation>
    </message>
    <message>
        <source>The label of each block, as a list of one.</source>
        <translation>Das Label jedes Blocks, als Liste mit einem Element.</translation>
    </message>
    <message>
        <source>What each block holds.</source>
        <translation>Was jeder Block enthält.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>&quot;in&quot;</source>
        <translation>&quot;in&quot;</translation>
    </message>
    <message>
        <source>a string, a number, true, false or a list</source>
        <translation>eine Zeichenkette, eine Zahl, true, false oder eine Liste</translation>
    </message>
    <message>
        <source>The groups&apos; counts add up to more than 50,000, which is the servers&apos; default limit.</source>
        <translation>Die counts der Gruppen ergeben mehr als 50.000, die Standardgrenze der Server.</translation>
    </message>
    <message>
        <source>A %1 job cannot have a reschedule block.</source>
        <translation>Ein %1-Job kann keinen reschedule-Block haben.</translation>
    </message>
    <message>
        <source>With a number of attempts, set unlimited = false.</source>
        <translation>Mit einer Zahl von Versuchen setzen Sie unlimited = false.</translation>
    </message>
    <message>
        <source>max_delay (%1) must be at least the delay (%2).</source>
        <translation>max_delay (%1) muss mindestens so groß sein wie delay (%2).</translation>
    </message>
    <message>
        <source>With a number of attempts, the interval must be at least 15s.</source>
        <translation>Mit einer Zahl von Versuchen muss das Intervall mindestens 15s betragen.</translation>
    </message>
    <message>
        <source>%1 attempts with these delays do not fit into an interval of %2.</source>
        <translation>%1 Versuche mit diesen Pausen passen nicht in ein Intervall von %2.</translation>
    </message>
    <message>
        <source>A %1 job cannot have an update block.</source>
        <translation>Ein %1-Job kann keinen update-Block haben.</translation>
    </message>
    <message>
        <source>auto_promote needs at least one canary.</source>
        <translation>auto_promote braucht mindestens einen Canary.</translation>
    </message>
    <message>
        <source>min_healthy_time (%1) must be less than healthy_deadline (%2).</source>
        <translation>min_healthy_time (%1) muss kleiner sein als healthy_deadline (%2).</translation>
    </message>
    <message>
        <source>healthy_deadline (%1) must be less than progress_deadline (%2).</source>
        <translation>healthy_deadline (%1) muss kleiner sein als progress_deadline (%2).</translation>
    </message>
    <message>
        <source>Only a service job can have a migrate block.</source>
        <translation>Nur ein service-Job kann einen migrate-Block haben.</translation>
    </message>
    <message>
        <source>min_healthy_time cannot be more than healthy_deadline.</source>
        <translation>min_healthy_time darf nicht größer sein als healthy_deadline.</translation>
    </message>
    <message>
        <source>Only a service or batch job can have stop_on_client_after.</source>
        <translation>Nur ein service- oder batch-Job kann stop_on_client_after haben.</translation>
    </message>
    <message>
        <source>Use either lost_after or stop_on_client_after, not both.</source>
        <translation>Verwenden Sie lost_after oder stop_on_client_after, nicht beides.</translation>
    </message>
    <message>
        <source>The count must lie within the scaling block&apos;s %1 to %2.</source>
        <translation>count muss zwischen %1 und %2 des scaling-Blocks liegen.</translation>
    </message>
    <message>
        <source>not captured in this snapshot</source>
        <translation>in diesem Abbild nicht erfasst</translation>
    </message>
    <message>
        <source>distances are not in this snapshot, so the order is Consul&apos;s usual one</source>
        <translation>dieses Abbild enthält keine Entfernungen, es gilt also Consuls übliche Reihenfolge</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration such as &quot;1h30m&quot;</source>
        <translation>&quot;%1&quot; ist keine Dauer wie &quot;1h30m&quot;</translation>
    </message>
    <message>
        <source>Reads a time in a Go layout. A preview takes the client&apos;s zone to be UTC.</source>
        <translation>Liest eine Zeit in einem Go-Layout. Die Vorschau nimmt für den Client die Zone UTC an.</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, von %2 bis %3</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>started</source>
        <translation>gestartet</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>gesund</translation>
    </message>
    <message>
        <source>exited</source>
        <translation>geendet</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>race or hazard</source>
        <translation>Wettlauf oder Gefahr</translation>
    </message>
    <message>
        <source>This jobspec holds a sensitive value, so it is not checked as a job.</source>
        <translation>Diese Jobspec enthält einen vertraulichen Wert und wird deshalb nicht als Job geprüft.</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>liest</translation>
    </message>
    <message>
        <source>Logs are followed for %1 tasks at a time.</source>
        <translation>Die Logs werden für jeweils %1 Tasks verfolgt.</translation>
    </message>
    <message>
        <source>The job was submitted, but cannot be read back: %1</source>
        <translation>Der Job wurde eingereicht, lässt sich aber nicht zurücklesen: %1</translation>
    </message>
    <message>
        <source>The side &quot;%1&quot; does not evaluate: %2</source>
        <translation>Die Seite „%1“ lässt sich nicht auswerten: %2</translation>
    </message>
    <message>
        <source>Jobwright adds at most %1 years, months or days</source>
        <translation>Jobwright addiert höchstens %1 Jahre, Monate oder Tage</translation>
    </message>
    <message>
        <source>Nomad variable</source>
        <translation>Nomad-Variable</translation>
    </message>
    <message>
        <source>this needs a list</source>
        <translation>hier wird eine Liste gebraucht</translation>
    </message>
</context>
<context>
    <name>jobwright::app::ClusterActions</name>
    <message>
        <source>There is no keychain, so the tokens of %1 last until you quit.</source>
        <translation>Es gibt keinen Schlüsselbund, die Tokens von %1 bleiben daher nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>The snapshot cannot be used.</source>
        <translation>Das Abbild ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>Save a Snapshot</source>
        <translation>Abbild speichern</translation>
    </message>
    <message>
        <source>&amp;Capture:</source>
        <translation>&amp;Erfassen:</translation>
    </message>
    <message>
        <source>The whole cluster</source>
        <translation>Den ganzen Cluster</translation>
    </message>
    <message>
        <source>Only what the open files read</source>
        <translation>Nur, was die offenen Dateien lesen</translation>
    </message>
    <message>
        <source>Include the &amp;values of Nomad variables and Vault secrets</source>
        <translation>&amp;Werte von Nomad-Variablen und Vault-Geheimnissen einschließen</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>Der Cluster wird gelesen …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The snapshot was not saved.</source>
        <translation>Das Abbild wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The snapshot was saved, with gaps.</source>
        <translation>Das Abbild wurde gespeichert, mit Lücken.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The dev cluster is not running.</source>
        <translation>Der Entwicklungscluster läuft nicht.</translation>
    </message>
    <message>
        <source>Starting the dev cluster…</source>
        <translation>Der Entwicklungscluster startet …</translation>
    </message>
    <message>
        <source>dev cluster</source>
        <translation>Entwicklungscluster</translation>
    </message>
    <message>
        <source>The dev cluster is ready.</source>
        <translation>Der Entwicklungscluster ist bereit.</translation>
    </message>
    <message>
        <source>The dev cluster lacks some of the data: %1</source>
        <translation>Dem Entwicklungscluster fehlt ein Teil der Daten: %1</translation>
    </message>
    <message>
        <source>The dev cluster has stopped.</source>
        <translation>Der Entwicklungscluster ist beendet.</translation>
    </message>
</context>
<context>
    <name>jobwright::app::CommandPalette</name>
    <message>
        <source>Commands and Symbols</source>
        <translation>Befehle und Symbole</translation>
    </message>
    <message>
        <source>Type a command, or @ for a symbol</source>
        <translation>Befehl eingeben, oder @ für ein Symbol</translation>
    </message>
</context>
<context>
    <name>jobwright::app::ConnectDialog</name>
    <message>
        <source>Previews only read. Tokens go to the system&apos;s keychain, never to a file.</source>
        <translation>Vorschauen lesen nur. Tokens kommen in den Schlüsselbund des Systems, nie in eine Datei.</translation>
    </message>
    <message>
        <source>Connect to a Cluster</source>
        <translation>Mit einem Cluster verbinden</translation>
    </message>
    <message>
        <source>Give it a name to keep it</source>
        <translation>Mit einem Namen bleibt es erhalten</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>T&amp;est Connection</source>
        <translation>Verbindung t&amp;esten</translation>
    </message>
    <message>
        <source>De&amp;lete Profile</source>
        <translation>Profil &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Profile:</source>
        <translation>&amp;Profil:</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Adresse:</translation>
    </message>
    <message>
        <source>Not contacted</source>
        <translation>Wird nicht kontaktiert</translation>
    </message>
    <message>
        <source>&amp;Token:</source>
        <translation>&amp;Token:</translation>
    </message>
    <message>
        <source>&amp;Datacenter:</source>
        <translation>&amp;Rechenzentrum:</translation>
    </message>
    <message>
        <source>&amp;Region:</source>
        <translation>&amp;Region:</translation>
    </message>
    <message>
        <source>The agent&apos;s own</source>
        <translation>Wie beim Agenten</translation>
    </message>
    <message>
        <source>&amp;Namespace:</source>
        <translation>&amp;Namensraum:</translation>
    </message>
    <message>
        <source>&amp;CA certificate:</source>
        <translation>&amp;CA-Zertifikat:</translation>
    </message>
    <message>
        <source>Client cert&amp;ificate:</source>
        <translation>Client-&amp;Zertifikat:</translation>
    </message>
    <message>
        <source>Client &amp;key:</source>
        <translation>Client-Sc&amp;hlüssel:</translation>
    </message>
    <message>
        <source>&amp;Server name:</source>
        <translation>&amp;Servername:</translation>
    </message>
    <message>
        <source>The address&apos;s host</source>
        <translation>Der Host der Adresse</translation>
    </message>
    <message>
        <source>&amp;Verify the server&apos;s certificate</source>
        <translation>Zertifikat des Ser&amp;vers prüfen</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft …</translation>
    </message>
</context>
<context>
    <name>jobwright::app::DataSelector</name>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>Empty cluster</source>
        <translation>Leerer Cluster</translation>
    </message>
    <message>
        <source>Demo snapshot</source>
        <translation>Demo-Abbild</translation>
    </message>
    <message>
        <source>%1, with what-if</source>
        <translation>%1, mit Gedankenspielen</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>Live: %1</translation>
    </message>
    <message>
        <source>Open snapshot…</source>
        <translation>Abbild öffnen …</translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation>Mit einem Cluster verbinden …</translation>
    </message>
</context>
<context>
    <name>jobwright::app::Deployer</name>
    <message>
        <source>Waiting for the cluster to answer…</source>
        <translation>Warten auf die Antwort des Clusters …</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>Submitted version %1 of %2.</source>
        <translation>Version %1 von %2 eingereicht.</translation>
    </message>
    <message>
        <source>The job has ended.</source>
        <translation>Der Job ist beendet.</translation>
    </message>
    <message>
        <source>Stopped %1.</source>
        <translation>%1 angehalten.</translation>
    </message>
    <message>
        <source>Plan a Policy</source>
        <translation>Richtlinie planen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Consul has these policies already.</source>
        <translation>Consul hat diese Richtlinien bereits.</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Schreiben</translation>
    </message>
    <message>
        <source>The policies are written.</source>
        <translation>Die Richtlinien sind geschrieben.</translation>
    </message>
    <message>
        <source>A rehearsal is running. Stop it first.</source>
        <translation>Ein Probelauf läuft. Halten Sie ihn zuerst an.</translation>
    </message>
    <message>
        <source>Run this config on this machine? It will do the following, as you.</source>
        <translation>Diese Konfiguration auf diesem Rechner ausführen? Sie tut Folgendes, mit Ihren Rechten.</translation>
    </message>
    <message>
        <source>&amp;Rehearse</source>
        <translation>&amp;Proben</translation>
    </message>
    <message>
        <source>The rehearsal is running.</source>
        <translation>Der Probelauf läuft.</translation>
    </message>
    <message>
        <source>The rehearsal ended with status %1.</source>
        <translation>Der Probelauf endete mit Status %1.</translation>
    </message>
    <message>
        <source>This needs a cluster.</source>
        <translation>Dafür wird ein Cluster gebraucht.</translation>
    </message>
</context>
<context>
    <name>jobwright::app::DocumentTabs</name>
    <message>
        <source>This unsaved text was recovered. Undo shows it as it was saved.</source>
        <translation>Dieser ungespeicherte Text wurde wiederhergestellt. Rückgängig zeigt die gespeicherte Fassung.</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Die Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Jobspecs and templates (*.nomad *.hcl *.job *.nomad.json *.tf *.tfvars *.tftpl *.tpl *.ctmpl *.tmpl);;All files (*)</source>
        <translation>Jobspecs und Vorlagen (*.nomad *.hcl *.job *.nomad.json *.tf *.tfvars *.tftpl *.tpl *.ctmpl *.tmpl);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened.</source>
        <translation>%1 wurde seit dem Öffnen auf der Platte geändert.</translation>
    </message>
    <message>
        <source>Saving replaces those changes with your text.</source>
        <translation>Speichern ersetzt diese Änderungen durch Ihren Text.</translation>
    </message>
    <message>
        <source>The file was not saved. Your text is still in the editor.</source>
        <translation>Die Datei wurde nicht gespeichert. Ihr Text steht noch im Editor.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Otherwise they are lost.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
</context>
<context>
    <name>jobwright::app::MainWindow</name>
    <message>
        <source>Reveal &amp;Secrets</source>
        <translation>&amp;Geheimnisse zeigen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Cluster data</source>
        <translation>Clusterdaten</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Preview settings</source>
        <translation>Einstellungen der Vorschau</translation>
    </message>
    <message>
        <source>&amp;Data:</source>
        <translation>Da&amp;ten:</translation>
    </message>
    <message>
        <source>Va&amp;riables:</source>
        <translation>Va&amp;riablen:</translation>
    </message>
    <message>
        <source>&amp;Rehearse…</source>
        <translation>P&amp;roben …</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>&amp;Ausführen …</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>Warnungen: %1</translation>
    </message>
    <message>
        <source>Templates rendered: %1 of %2</source>
        <translation>Gerenderte Vorlagen: %1 von %2</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Not formatted: only HCL without syntax errors can be.</source>
        <translation>Nicht formatiert: Das geht nur bei HCL ohne Syntaxfehler.</translation>
    </message>
    <message>
        <source>Folder in Which file() Looks</source>
        <translation>Ordner, in dem file() sucht</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>untitled.nomad.hcl</source>
        <translation>unbenannt.nomad.hcl</translation>
    </message>
    <message>
        <source>&amp;Service Job</source>
        <translation>&amp;Service-Job</translation>
    </message>
    <message>
        <source>New Job</source>
        <translation>Neuer Job</translation>
    </message>
    <message>
        <source>&amp;Batch Job</source>
        <translation>&amp;Batch-Job</translation>
    </message>
    <message>
        <source>&amp;Periodic Job</source>
        <translation>&amp;Periodischer Job</translation>
    </message>
    <message>
        <source>S&amp;ystem Job</source>
        <translation>S&amp;ystem-Job</translation>
    </message>
    <message>
        <source>&amp;Empty File</source>
        <translation>&amp;Leere Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen …</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Files that you open are listed here</source>
        <translation>Hier stehen die Dateien, die Sie öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>Bei&amp;spiel öffnen</translation>
    </message>
    <message>
        <source>%1: Faulty</source>
        <translation>%1: fehlerhaft</translation>
    </message>
    <message>
        <source>%1: Fixed</source>
        <translation>%1: behoben</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>S&amp;peichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>Forma&amp;t on Save</source>
        <translation>Beim Speichern forma&amp;tieren</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select Ne&amp;xt Occurrence, or Duplicate Card</source>
        <translation>Nächstes Vorkommen wählen oder Karte ver&amp;doppeln</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen …</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Erse&amp;tzen …</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Weiters&amp;uchen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rückwärts su&amp;chen</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>Ko&amp;mmentar umschalten</translation>
    </message>
    <message>
        <source>Format &amp;Document</source>
        <translation>Dokument &amp;formatieren</translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>C&amp;ode</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>&amp;Vervollständigen</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>&amp;Schnell beheben</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Gehe zu &amp;Zeile …</translation>
    </message>
    <message>
        <source>Go to &amp;Symbol…</source>
        <translation>Gehe zu S&amp;ymbol …</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Gehe zur &amp;Definition</translation>
    </message>
    <message>
        <source>Find &amp;Uses</source>
        <translation>Ver&amp;wendungen finden</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen …</translation>
    </message>
    <message>
        <source>E&amp;xtract to Variable…</source>
        <translation>In Variable &amp;auslagern …</translation>
    </message>
    <message>
        <source>&amp;Move Text to a File…</source>
        <translation>&amp;Text in eine Datei verschieben …</translation>
    </message>
    <message>
        <source>Move File into a &amp;Heredoc</source>
        <translation>Datei in ein &amp;Heredoc holen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Co&amp;mmands…</source>
        <translation>&amp;Befehle …</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Visual</source>
        <translation>Visuell</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelltext</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold All</source>
        <translation>&amp;Alles ein- oder ausklappen</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Deutsch (model-translated)</source>
        <translation>Deutsch (modellübersetzt)</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache wechselt beim nächsten Start.</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>&amp;Job</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Planen</translation>
    </message>
    <message>
        <source>&amp;Stop…</source>
        <translation>An&amp;halten …</translation>
    </message>
    <message>
        <source>Sets of &amp;Var-Files…</source>
        <translation>Sätze von &amp;Variablendateien …</translation>
    </message>
    <message>
        <source>&amp;Working Directory…</source>
        <translation>Arbeitsver&amp;zeichnis …</translation>
    </message>
    <message>
        <source>&amp;Export the Picture…</source>
        <translation>Bild &amp;exportieren …</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>&amp;Cluster</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>&amp;Verbinden …</translation>
    </message>
    <message>
        <source>Open &amp;Snapshot…</source>
        <translation>Abbild ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>S&amp;ave a Snapshot…</source>
        <translation>Abbild &amp;speichern …</translation>
    </message>
    <message>
        <source>&amp;Refresh Data</source>
        <translation>Daten &amp;neu lesen</translation>
    </message>
    <message>
        <source>&amp;What If…</source>
        <translation>&amp;Was wäre, wenn …</translation>
    </message>
    <message>
        <source>Start &amp;Dev Cluster</source>
        <translation>&amp;Entwicklungscluster starten</translation>
    </message>
    <message>
        <source>Stop &amp;Dev Cluster</source>
        <translation>&amp;Entwicklungscluster anhalten</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;About Jobwright</source>
        <translation>Über &amp;Jobwright</translation>
    </message>
    <message>
        <source>Jobwright %1</source>
        <translation>Jobwright %1</translation>
    </message>
    <message>
        <source>A workbench for Nomad jobspecs and consul-template templates.
Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Eine Werkbank für Nomad-Jobspecs und consul-template-Vorlagen.
Freie Software unter der GNU General Public License, Version 3 oder später.
Die deutsche Fassung ist von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Only the Preview</source>
        <translation>&amp;Nur die Vorschau</translation>
    </message>
</context>
<context>
    <name>jobwright::app::VariableSetSelector</name>
    <message>
        <source>Defaults</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Edit sets of var-files…</source>
        <translation>Sätze von Variablendateien bearbeiten …</translation>
    </message>
</context>
<context>
    <name>jobwright::app::VariableSetsDialog</name>
    <message>
        <source>Sets of Var-Files</source>
        <translation>Sätze von Variablendateien</translation>
    </message>
    <message>
        <source>Sets of var-files</source>
        <translation>Sätze von Variablendateien</translation>
    </message>
    <message>
        <source>&amp;New Set…</source>
        <translation>&amp;Neuer Satz …</translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation>Dateien &amp;hinzufügen …</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>A set, such as staging or production, is a list of var-files in which later ones win. Double-click a set to rename it.</source>
        <translation>Ein Satz, etwa Staging oder Produktion, ist eine Liste von Variablendateien, in der spätere gewinnen. Ein Doppelklick benennt ihn um.</translation>
    </message>
    <message>
        <source>Choose Var-Files</source>
        <translation>Variablendateien wählen</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>unbenannt</translation>
    </message>
</context>
<context>
    <name>jobwright::app::WelcomePage</name>
    <message>
        <source>See what a Nomad job will do before you run it.</source>
        <translation>Sehen, was ein Nomad-Job tun wird, bevor er läuft.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::BaselineBar</name>
    <message>
        <source>Source of the old side</source>
        <translation>Quelle der alten Seite</translation>
    </message>
    <message>
        <source>Variables of the old side</source>
        <translation>Variablen der alten Seite</translation>
    </message>
    <message>
        <source>Data of the old side</source>
        <translation>Daten der alten Seite</translation>
    </message>
    <message>
        <source>Against:</source>
        <translation>Gegen:</translation>
    </message>
    <message>
        <source>This text</source>
        <translation>Diesen Text</translation>
    </message>
    <message>
        <source>Saved file</source>
        <translation>Gespeicherte Datei</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>Deployed job</source>
        <translation>Ausgerollten Job</translation>
    </message>
    <message>
        <source>Running allocation</source>
        <translation>Laufende Allokation</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Same variables</source>
        <translation>Gleiche Variablen</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Same data</source>
        <translation>Gleiche Daten</translation>
    </message>
    <message>
        <source>Without what-if</source>
        <translation>Ohne Gedankenspiele</translation>
    </message>
    <message>
        <source>&amp;This Text</source>
        <translation>Diesen &amp;Text</translation>
    </message>
    <message>
        <source>The &amp;Saved File</source>
        <translation>Die &amp;gespeicherte Datei</translation>
    </message>
    <message>
        <source>The Last &amp;Commit</source>
        <translation>Den letzten &amp;Commit</translation>
    </message>
    <message>
        <source>A Git &amp;Revision…</source>
        <translation>Eine git-&amp;Revision …</translation>
    </message>
    <message>
        <source>Compare with a Revision</source>
        <translation>Mit einer Revision vergleichen</translation>
    </message>
    <message>
        <source>&amp;Revision:</source>
        <translation>&amp;Revision:</translation>
    </message>
    <message>
        <source>Another &amp;File…</source>
        <translation>Eine andere &amp;Datei …</translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translation>Mit einer Datei vergleichen</translation>
    </message>
    <message>
        <source>The Job &amp;Deployed in Nomad</source>
        <translation>Den in &amp;Nomad ausgerollten Job</translation>
    </message>
    <message>
        <source>The Files of a Running &amp;Allocation</source>
        <translation>Die Dateien einer laufenden &amp;Allokation</translation>
    </message>
    <message>
        <source>A F&amp;older of Rendered Files…</source>
        <translation>Einen &amp;Ordner gerenderter Dateien …</translation>
    </message>
    <message>
        <source>Compare with a Folder</source>
        <translation>Mit einem Ordner vergleichen</translation>
    </message>
    <message>
        <source>One &amp;Group Against Another…</source>
        <translation>Eine Gr&amp;uppe gegen eine andere …</translation>
    </message>
    <message>
        <source>Compare Two Groups</source>
        <translation>Zwei Gruppen vergleichen</translation>
    </message>
    <message>
        <source>&amp;Old side:</source>
        <translation>&amp;Alte Seite:</translation>
    </message>
    <message>
        <source>&amp;New side:</source>
        <translation>&amp;Neue Seite:</translation>
    </message>
    <message>
        <source>A &amp;Snapshot…</source>
        <translation>Ein &amp;Abbild …</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::Canvas</name>
    <message>
        <source>Visual editor</source>
        <translation>Visueller Editor</translation>
    </message>
    <message>
        <source>Press Insert to add a job, or drag one here from the palette.</source>
        <translation>Drücken Sie Einfg für einen neuen Job, oder ziehen Sie einen aus der Palette hierher.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Verdoppeln</translation>
    </message>
    <message>
        <source>&amp;Repeat for Each…</source>
        <translation>Für jedes Element &amp;wiederholen …</translation>
    </message>
    <message>
        <source>&amp;Move To</source>
        <translation>Verschieben &amp;nach</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Repeat for Each</source>
        <translation>Für jedes Element wiederholen</translation>
    </message>
    <message>
        <source>&amp;For each item of:</source>
        <translation>&amp;Für jedes Element von:</translation>
    </message>
    <message>
        <source>A list or a map, such as var.regions. Inside the block, %1.key and %1.value are the current item.</source>
        <translation>Eine Liste oder Map, etwa var.regions. Im Block sind %1.key und %1.value das aktuelle Element.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::ClusterPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Namen filtern</translation>
    </message>
    <message>
        <source>Cluster data</source>
        <translation>Clusterdaten</translation>
    </message>
    <message>
        <source>Choose data above, or add a what-if change to start from an empty cluster.</source>
        <translation>Wählen Sie oben Daten, oder beginnen Sie mit einem Gedankenspiel auf einem leeren Cluster.</translation>
    </message>
    <message>
        <source>What-if changes</source>
        <translation>Gedankenspiele</translation>
    </message>
    <message>
        <source>Double-click a key or an instance to see what a change would do. The cluster is never touched.</source>
        <translation>Ein Doppelklick auf Schlüssel oder Instanz zeigt, was eine Änderung bewirken würde. Der Cluster bleibt unberührt.</translation>
    </message>
    <message>
        <source>What If…</source>
        <translation>Was wäre, wenn …</translation>
    </message>
    <message>
        <source>Add a what-if change</source>
        <translation>Gedankenspiel hinzufügen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Take back the selected or the last change</source>
        <translation>Die gewählte oder letzte Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Take back every change</source>
        <translation>Alle Änderungen zurücknehmen</translation>
    </message>
    <message>
        <source>Save as Snapshot…</source>
        <translation>Als Abbild …</translation>
    </message>
    <message>
        <source>Save the data with these changes</source>
        <translation>Die Daten mit diesen Änderungen speichern</translation>
    </message>
    <message>
        <source>&amp;Insert the Call That Reads It</source>
        <translation>Den lesenden Aufruf &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;What If…</source>
        <translation>&amp;Was wäre, wenn …</translation>
    </message>
    <message>
        <source>What If It Were &amp;Deleted</source>
        <translation>Wenn er &amp;gelöscht würde</translation>
    </message>
    <message>
        <source>What If Its Check &amp;Failed</source>
        <translation>Wenn ihre Prüfung &amp;scheiterte</translation>
    </message>
    <message>
        <source>What If It Were &amp;Removed</source>
        <translation>Wenn sie ent&amp;fernt würde</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>Nichts hat einen solchen Namen.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::CodeEditor</name>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::DiffText</name>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::DiffView</name>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Previous change (Alt+Up)</source>
        <translation>Vorige Änderung (Alt+Hoch)</translation>
    </message>
    <message>
        <source>Next change (Alt+Down)</source>
        <translation>Nächste Änderung (Alt+Runter)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Options of the diff</source>
        <translation>Optionen des Vergleichs</translation>
    </message>
    <message>
        <source>Ignore &amp;White Space</source>
        <translation>&amp;Leerraum ignorieren</translation>
    </message>
    <message>
        <source>&amp;Read the Old Side Again</source>
        <translation>Alte Seite neu l&amp;esen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren …</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft …</translation>
    </message>
    <message>
        <source>Open a file to compare it.</source>
        <translation>Öffnen Sie eine Datei, um sie zu vergleichen.</translation>
    </message>
    <message>
        <source>No differences. Edit the file, or choose another old side above.</source>
        <translation>Keine Unterschiede. Bearbeiten Sie die Datei, oder wählen Sie oben eine andere alte Seite.</translation>
    </message>
    <message>
        <source>Secrets are masked on both sides.</source>
        <translation>Geheimnisse sind auf beiden Seiten maskiert.</translation>
    </message>
    <message>
        <source>Patch, Markdown or JSON (*.diff *.patch *.md *.json)</source>
        <translation>Patch, Markdown oder JSON (*.diff *.patch *.md *.json)</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>&amp;Nebeneinander</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::EditorPage</name>
    <message>
        <source>The cards are from before the syntax errors listed under Problems.</source>
        <translation>Die Karten stammen von vor den Syntaxfehlern unter Probleme.</translation>
    </message>
    <message>
        <source>This file has changed on disk, and you have unsaved changes.</source>
        <translation>Diese Datei wurde auf der Platte geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::EnvironmentView</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Where node attributes come from. Real nodes are listed when the data includes Nomad.</source>
        <translation>Woher die Knotenattribute stammen. Echte Knoten erscheinen, wenn die Daten Nomad einschließen.</translation>
    </message>
    <message>
        <source>Sample node</source>
        <translation>Beispielknoten</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Add a task to the job, and its environment appears here.</source>
        <translation>Geben Sie dem Job einen Task, dann erscheint hier seine Umgebung.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::EvaluatedView</name>
    <message>
        <source>Form of the evaluated job</source>
        <translation>Form des ausgewerteten Jobs</translation>
    </message>
    <message>
        <source>Expanded HCL</source>
        <translation>Entfaltetes HCL</translation>
    </message>
    <message>
        <source>API JSON</source>
        <translation>API-JSON</translation>
    </message>
    <message>
        <source>Evaluated job</source>
        <translation>Ausgewerteter Job</translation>
    </message>
    <message>
        <source>Click a value to see its source</source>
        <translation>Ein Klick auf einen Wert zeigt seine Quelle</translation>
    </message>
    <message>
        <source>Write a job block, and it appears here with every expression evaluated.</source>
        <translation>Schreiben Sie einen job-Block; er erscheint hier mit allen Ausdrücken ausgewertet.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::FieldControl</name>
    <message>
        <source>such as 30s</source>
        <translation>etwa 30s</translation>
    </message>
    <message>
        <source>One item on a line</source>
        <translation>Ein Element je Zeile</translation>
    </message>
    <message>
        <source>This needs a whole number.</source>
        <translation>Hier ist eine ganze Zahl nötig.</translation>
    </message>
    <message>
        <source>This is true or false.</source>
        <translation>Dies ist true oder false.</translation>
    </message>
    <message>
        <source>This needs a duration with a unit, such as 90s or 1h30m.</source>
        <translation>Hier ist eine Dauer mit Einheit nötig, etwa 90s oder 1h30m.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::FieldRow</name>
    <message>
        <source>More about %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>Rendered file</source>
        <translation>Gerenderte Datei</translation>
    </message>
    <message>
        <source>Blocked on %1: %2</source>
        <translation>Wartet auf %1: %2</translation>
    </message>
    <message>
        <source>It renders as:</source>
        <translation>Sie ergibt:</translation>
    </message>
    <message>
        <source>Edit as &amp;Expression</source>
        <translation>Als &amp;Ausdruck bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Promote to Variable…</source>
        <translation>Zur &amp;Variablen machen …</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Promote to Variable</source>
        <translation>Zur Variablen machen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::FilesPanel</name>
    <message>
        <source>Open Folder…</source>
        <translation>Ordner öffnen …</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open a folder, and its files appear here.</source>
        <translation>Öffnen Sie einen Ordner; seine Dateien erscheinen hier.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Groß- und Kleinschreibung</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Replace &amp;All</source>
        <translation>A&amp;lle ersetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::FormDialog</name>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>Die Datei wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png)</source>
        <translation>Bilder (*.svg *.png)</translation>
    </message>
    <message>
        <source>Open Snapshot</source>
        <translation>Abbild öffnen</translation>
    </message>
    <message>
        <source>Snapshots (*.json);;All files (*)</source>
        <translation>Abbilder (*.json);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::GraphView</name>
    <message>
        <source>Run order</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>The order of a job&apos;s tasks and templates appears here.</source>
        <translation>Hier erscheint die Reihenfolge der Tasks und Vorlagen eines Jobs.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Save as SVG or PNG</source>
        <translation>Als SVG oder PNG speichern</translation>
    </message>
    <message>
        <source>There is a cycle: its arrows are red and dashed. The Timeline shows what comes of it.</source>
        <translation>Es gibt einen Zyklus: Seine Pfeile sind rot und gestrichelt. Die Zeitleiste zeigt, was daraus wird.</translation>
    </message>
    <message>
        <source>Only the first tasks of this large job are drawn.</source>
        <translation>Nur die ersten Tasks dieses großen Jobs sind gezeichnet.</translation>
    </message>
    <message>
        <source>Earlier is left. Hover over a box for what it waits for.</source>
        <translation>Früheres steht links. Zeigen Sie auf einen Kasten, um zu sehen, worauf er wartet.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::Inspector</name>
    <message>
        <source>Select the block around this</source>
        <translation>Den umgebenden Block wählen</translation>
    </message>
    <message>
        <source>A&amp;ll fields</source>
        <translation>A&amp;lle Felder</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>Feld suchen</translation>
    </message>
    <message>
        <source>Select a card, or put the cursor in a block, to see its fields.</source>
        <translation>Wählen Sie eine Karte, oder setzen Sie den Cursor in einen Block, um seine Felder zu sehen.</translation>
    </message>
    <message>
        <source>Each instance</source>
        <translation>Jede Instanz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Delete This Block</source>
        <translation>Diesen Block löschen</translation>
    </message>
    <message>
        <source>Not in the schema</source>
        <translation>Nicht im Schema</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::KeyValueTable</name>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The value is an expression</source>
        <translation>Der Wert ist ein Ausdruck</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Write a job block, and its groups and tasks appear here.</source>
        <translation>Schreiben Sie einen job-Block, dann erscheinen hier seine Gruppen und Tasks.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::Palette</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>Vorgefertigt</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::PolicyView</name>
    <message>
        <source>Plan and Apply…</source>
        <translation>Planen und anwenden …</translation>
    </message>
    <message>
        <source>Write it to the connected Consul</source>
        <translation>In das verbundene Consul schreiben</translation>
    </message>
    <message>
        <source>Consul ACL policy</source>
        <translation>Consul-ACL-Richtlinie</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Save the rules</source>
        <translation>Die Regeln speichern</translation>
    </message>
    <message>
        <source>Policies (*.hcl)</source>
        <translation>Richtlinien (*.hcl)</translation>
    </message>
    <message>
        <source>The Consul rules that a file&apos;s templates and services need appear here.</source>
        <translation>Hier erscheinen die Consul-Regeln, die Vorlagen und Dienste einer Datei brauchen.</translation>
    </message>
    <message>
        <source>Connect to a cluster to see which of these your token lacks.</source>
        <translation>Verbinden Sie sich mit einem Cluster, um zu sehen, welche davon Ihrem Token fehlen.</translation>
    </message>
    <message>
        <source>Your token has all of these.</source>
        <translation>Ihr Token hat sie alle.</translation>
    </message>
    <message>
        <source>Your token lacks: %1</source>
        <translation>Ihrem Token fehlt: %1</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::PreviewPane</name>
    <message>
        <source>Rendered</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Evaluated</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Run order</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Stale: this is the last result before the errors listed under Problems.</source>
        <translation>Veraltet: Dies ist das letzte Ergebnis vor den Fehlern unter Probleme.</translation>
    </message>
    <message>
        <source>Incomplete: the file has errors, listed under Problems.</source>
        <translation>Unvollständig: Die Datei hat Fehler, siehe Probleme.</translation>
    </message>
    <message>
        <source>Stale: %1. Jobwright keeps trying.</source>
        <translation>Veraltet: %1. Jobwright versucht es weiter.</translation>
    </message>
    <message>
        <source>Stale: waiting for the cluster to answer…</source>
        <translation>Veraltet: Warten auf die Antwort des Clusters …</translation>
    </message>
    <message>
        <source>Open the job that reads this file to see the effect of your edits.</source>
        <translation>Öffnen Sie den Job, der diese Datei liest, um die Wirkung Ihrer Änderungen zu sehen.</translation>
    </message>
    <message>
        <source>This file names a cluster of its own, which is not contacted.</source>
        <translation>Diese Datei nennt einen eigenen Cluster, der nicht kontaktiert wird.</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden …</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::ProblemsPanel</name>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Apply &amp;Fix</source>
        <translation>Korrektur an&amp;wenden</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems. Any that come up as you type are listed here.</source>
        <translation>Keine Probleme. Was beim Tippen auftaucht, steht hier.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::RenderedView</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Show w&amp;hitespace</source>
        <translation>&amp;Leerraum zeigen</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>What the template reads</source>
        <translation>Was die Vorlage liest</translation>
    </message>
    <message>
        <source>Rendered file</source>
        <translation>Gerenderte Datei</translation>
    </message>
    <message>
        <source>This job has no templates. Add a template block to a task, and its file appears here.</source>
        <translation>Dieser Job hat keine Vorlagen. Geben Sie einem Task einen template-Block, dann erscheint hier seine Datei.</translation>
    </message>
    <message>
        <source>A job&apos;s rendered files appear here.</source>
        <translation>Hier erscheinen die gerenderten Dateien eines Jobs.</translation>
    </message>
    <message>
        <source>Stale: this is the last good output. Now it fails: %1.</source>
        <translation>Veraltet: Dies ist die letzte gute Ausgabe. Jetzt scheitert sie: %1.</translation>
    </message>
    <message>
        <source>It fails: %1.</source>
        <translation>Sie scheitert: %1.</translation>
    </message>
    <message>
        <source>Waiting for the cluster to answer…</source>
        <translation>Warten auf die Antwort des Clusters …</translation>
    </message>
    <message>
        <source>Blocked on %1: %2</source>
        <translation>Wartet auf %1: %2</translation>
    </message>
    <message>
        <source>Cannot be previewed, as it computes with a placeholder: %1.</source>
        <translation>Keine Vorschau, denn sie rechnet mit einem Platzhalter: %1.</translation>
    </message>
    <message>
        <source>secrets are masked</source>
        <translation>Geheimnisse sind maskiert</translation>
    </message>
    <message>
        <source>dashed values are samples</source>
        <translation>gestrichelte Werte sind Beispiele</translation>
    </message>
    <message>
        <source>Give This Key a Value…</source>
        <translation>Schlüssel mit Wert belegen …</translation>
    </message>
    <message>
        <source>Give It a Value…</source>
        <translation>Mit einem Wert belegen …</translation>
    </message>
    <message>
        <source>This is a Nomad job.</source>
        <translation>Das ist ein Nomad-Job.</translation>
    </message>
    <message>
        <source>Open as a Job</source>
        <translation>Als Job öffnen</translation>
    </message>
    <message>
        <source>Template text, line %1</source>
        <translation>Vorlagentext, Zeile %1</translation>
    </message>
    <message>
        <source>%2, line %1</source>
        <translation>%2, Zeile %1</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>Derives from a secret.</source>
        <translation>Stammt aus einem Geheimnis.</translation>
    </message>
    <message>
        <source>A sample: the real value is known only when the task runs.</source>
        <translation>Ein Beispiel: Der echte Wert steht erst fest, wenn der Task läuft.</translation>
    </message>
    <message>
        <source>The file appears once the data has what it waits for. Choose other data above, or add a what-if change.</source>
        <translation>Die Datei erscheint, sobald die Daten enthalten, worauf sie wartet. Wählen Sie oben andere Daten, oder fügen Sie eine Was-wäre-wenn-Änderung hinzu.</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 Byte</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::RunPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Plan and allocations</source>
        <translation>Plan und Allokationen</translation>
    </message>
    <message>
        <source>Plan shows what Nomad would do with the job, and Run does it. With no cluster, choose Cluster &gt; Start Dev Cluster.</source>
        <translation>Planen zeigt, was Nomad mit dem Job täte, und Ausführen tut es. Ohne Cluster wählen Sie Cluster &gt; Entwicklungscluster starten.</translation>
    </message>
    <message>
        <source>Events and logs</source>
        <translation>Ereignisse und Logs</translation>
    </message>
    <message>
        <source>Nomad can place every allocation.</source>
        <translation>Nomad kann jede Allokation platzieren.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Dev agents</source>
        <translation>Entwicklungsagenten</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden …</translation>
    </message>
    <message>
        <source>Start Dev Cluster</source>
        <translation>Entwicklungscluster starten</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::TimelineChart</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Open a jobspec or a consul-template config to see what starts when.</source>
        <translation>Öffnen Sie eine Jobspec oder eine consul-template-Konfiguration, um zu sehen, was wann startet.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::TimelineView</name>
    <message>
        <source>At the time cursor</source>
        <translation>Am Zeitcursor</translation>
    </message>
    <message>
        <source>Add Event…</source>
        <translation>Neues Ereignis …</translation>
    </message>
    <message>
        <source>Add an event at the time cursor</source>
        <translation>Ein Ereignis am Zeitcursor hinzufügen</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Save as SVG or PNG</source>
        <translation>Als SVG oder PNG speichern</translation>
    </message>
    <message>
        <source>Click in a lane to see its files and environment at that moment.</source>
        <translation>Ein Klick in eine Bahn zeigt ihre Dateien und Umgebung in diesem Moment.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Environment from templates, as read at %1:</source>
        <translation>Umgebung aus Vorlagen, gelesen bei %1:</translation>
    </message>
    <message>
        <source>%1, as written at %2:</source>
        <translation>%1, geschrieben bei %2:</translation>
    </message>
    <message>
        <source>%1 does not exist yet.</source>
        <translation>%1 existiert noch nicht.</translation>
    </message>
    <message>
        <source>&amp;Edit Event…</source>
        <translation>Ereignis &amp;bearbeiten …</translation>
    </message>
    <message>
        <source>&amp;Remove Event</source>
        <translation>Ereignis &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Add Event…</source>
        <translation>&amp;Neues Ereignis …</translation>
    </message>
    <message>
        <source>How &amp;Tasks Behave…</source>
        <translation>Verhalten der &amp;Tasks …</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::VariablesPanel</name>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>&amp;Remove Override</source>
        <translation>Eigenen Wert ent&amp;fernen</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>This file has no variables. Declare one with a variable block.</source>
        <translation>Diese Datei hat keine Variablen. Deklarieren Sie eine mit einem variable-Block.</translation>
    </message>
</context>
<context>
    <name>jobwright::editor::VisualEditing</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>jobwright::model::DataChoice</name>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>Empty cluster</source>
        <translation>Leerer Cluster</translation>
    </message>
    <message>
        <source>Demo snapshot</source>
        <translation>Demo-Abbild</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>Live: %1</translation>
    </message>
</context>
<context>
    <name>jobwright::model::Differ</name>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>deployed</source>
        <translation>ausgerollt</translation>
    </message>
    <message>
        <source>defaults</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>without what-if</source>
        <translation>ohne Gedankenspiele</translation>
    </message>
    <message>
        <source>editor</source>
        <translation>Editor</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Renders against this snapshot.</source>
        <translation>Rendert gegen dieses Abbild.</translation>
    </message>
    <message>
        <source>A workbench for Nomad jobspecs and consul-template templates.</source>
        <translation>Eine Werkbank für Nomad-Jobspecs und consul-template-Vorlagen.</translation>
    </message>
    <message>
        <source>Jobspecs, templates, configs or folders.</source>
        <translation>Jobspecs, Vorlagen, Konfigurationen oder Ordner.</translation>
    </message>
</context>
</TS>
