<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/phaseline/Phaseline">
    <file>style.css</file>
    <file>touch.css</file>
    <file>aftermath-page.ui</file>
    <file>aftermath-sheet.ui</file>
    <file>assistant.ui</file>
    <file>balance-view.ui</file>
    <file>battle-page.ui</file>
    <file>box-pane.ui</file>
    <file>call-list.ui</file>
    <file>campaign-page.ui</file>
    <file>catalogue-dialog.ui</file>
    <file>chart-view.ui</file>
    <file>clock-bar.ui</file>
    <file>coach.ui</file>
    <file>comparison.ui</file>
    <file>computer-bar.ui</file>
    <file>contender.ui</file>
    <file>correction-page.ui</file>
    <file>curtain-page.ui</file>
    <file>depot-page.ui</file>
    <file>dice-form.ui</file>
    <file>element-dialog.ui</file>
    <file>element-panel.ui</file>
    <file>fight-page.ui</file>
    <file>fire-tables-page.ui</file>
    <file>force-row.ui</file>
    <file>force-tree.ui</file>
    <file>forces-page.ui</file>
    <file>shortcuts.ui</file>
    <file>founding-dialog.ui</file>
    <file>handout-dialog.ui</file>
    <file>inspector.ui</file>
    <file>item-list.ui</file>
    <file>log-view.ui</file>
    <file>map-dialog.ui</file>
    <file>map-editor.ui</file>
    <file>map-view.ui</file>
    <file>marker-form.ui</file>
    <file>marker-placer.ui</file>
    <file>option-list.ui</file>
    <file>phase-bar.ui</file>
    <file>players-screen.ui</file>
    <file>policy-page.ui</file>
    <file>problem-button.ui</file>
    <file>profile-dialog.ui</file>
    <file>proposal-dialog.ui</file>
    <file>replay-page.ui</file>
    <file>result-page.ui</file>
    <file>ruler.ui</file>
    <file>rules-window.ui</file>
    <file>scenarios-page.ui</file>
    <file>setup-page.ui</file>
    <file>side-window.ui</file>
    <file>sight-tools.ui</file>
    <file>stand-options.ui</file>
    <file>start-page.ui</file>
    <file>terrain-dialog.ui</file>
    <file>terrain-form.ui</file>
    <file>trial-list.ui</file>
    <file>type-details.ui</file>
    <file>type-form.ui</file>
    <file>type-list.ui</file>
    <file>unit-board.ui</file>
    <file>values-page.ui</file>
    <file>view-bar.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/phaseline/Phaseline/icons/scalable/actions">
    <file alias="pl-battle-symbolic.svg">icons/pl-battle-symbolic.svg</file>
    <file alias="pl-campaign-symbolic.svg">icons/pl-campaign-symbolic.svg</file>
    <file alias="pl-forces-symbolic.svg">icons/pl-forces-symbolic.svg</file>
    <file alias="pl-ruler-symbolic.svg">icons/pl-ruler-symbolic.svg</file>
    <file alias="pl-scenarios-symbolic.svg">icons/pl-scenarios-symbolic.svg</file>
    <file alias="pl-pointer-symbolic.svg">icons/pl-pointer-symbolic.svg</file>
    <file alias="pl-label-symbolic.svg">icons/pl-label-symbolic.svg</file>
    <file alias="pl-objective-symbolic.svg">icons/pl-objective-symbolic.svg</file>
    <file alias="pl-zone-symbolic.svg">icons/pl-zone-symbolic.svg</file>
    <file alias="pl-sight-symbolic.svg">icons/pl-sight-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/phaseline/Phaseline/icons/scalable/apps">
    <file>io.github.phaseline.Phaseline.svg</file>
  </gresource>
</gresources>
