<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.recess.Recess</id>
  <name>Recess</name>
  <name xml:lang="zh_CN">课间休息</name>
  <summary>Five small games for a few spare minutes</summary>
  <summary xml:lang="zh_CN">五款小游戏，随时玩上几分钟</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Recess authors</developer_name>
  <description>
    <p>
      Recess is a rooftop runner, a platformer, squash, a shooter and a slingshot game in one small program that runs
      well on a weak laptop. Every game can be left at any moment and continued, rewound, and watched again.
    </p>
    <p xml:lang="zh_CN">跑酷、平台跳跃、壁球、飞行射击和弹弓，五款游戏合为一个小程序，旧笔记本也能流畅运行。每款游戏都可以随时退出、继续、倒带和回放。</p>
  </description>
  <launchable type="desktop-id">recess.desktop</launchable>
  <provides>
    <binary>recess</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
