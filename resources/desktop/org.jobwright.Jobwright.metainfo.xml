<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.jobwright.Jobwright</id>
  <name>Jobwright</name>
  <summary>See what a Nomad job will do before you run it</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Jobwright is a workbench for Nomad jobspecs and consul-template templates. As you type or edit visually, it
      evaluates dynamic blocks, renders templates against a live or snapshotted cluster, compares the rendered files,
      and predicts what starts when.
    </p>
  </description>
  <launchable type="desktop-id">org.jobwright.Jobwright.desktop</launchable>
  <provides>
    <binary>jobwright</binary>
    <binary>jobwright-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
