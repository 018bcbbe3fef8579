package campaign

import (
	"slices"

	"fyne.io/fyne/v2"

	"guildhall/ui/internal/kit"
)

// Actions implements kit.Screen.
func (s *Screen) Actions() []kit.Action {
	on := func(page tabID, run func()) func() {
		return func() {
			s.Show(page)
			run()
		}
	}
	withMission := func(run func()) func() {
		return on(missionsTab, func() {
			if s.missions.selected() != nil {
				run()
			}
		})
	}
	turn := func(by int) func() {
		return func() { s.Show(s.pages[(s.tabs.Selected()+by+len(s.pages))%len(s.pages)].id) }
	}
	// While the night is on show, some keys do there what they do on the pages.
	either := func(running func(), otherwise func()) func() {
		return func() {
			if s.onRun() != nil {
				running()
			} else {
				otherwise()
			}
		}
	}
	turnScene := func(by int) func() {
		return either(func() { s.run.lookPast(by) }, withMission(func() { s.missions.turnScene(by) }))
	}
	return slices.Concat(kit.Actions{
		{Title: "New mission", Key: kit.Ctrl(fyne.KeyN), Run: on(missionsTab, s.missions.new)},
		{Title: draftLabel + "…", Key: kit.CtrlShift(fyne.KeyD), Run: s.missions.draftMission},
		{Title: "Duplicate the mission", Key: kit.Ctrl(fyne.KeyD), Run: withMission(s.missions.duplicate)},
		{Title: "Go to another mission…", Run: withMission(s.missions.pickMission)},
		{Group: "Scenes", Title: "Add a scene", Key: kit.Ctrl(fyne.KeyJ), Run: withMission(s.missions.addScene)},
		{Title: "Next scene", Key: kit.Ctrl(fyne.KeyDown), Run: turnScene(1)},
		{Title: "Previous scene", Key: kit.Ctrl(fyne.KeyUp), Run: turnScene(-1)},
		{Title: "Move the scene later", Key: kit.CtrlShift(fyne.KeyDown),
			Run: withMission(func() { s.missions.nudgeScene(1) })},
		{Title: "Move the scene earlier", Key: kit.CtrlShift(fyne.KeyUp),
			Run: withMission(func() { s.missions.nudgeScene(-1) })},
		{Title: "Add a fight to the scene…", Key: kit.Ctrl(fyne.KeyE), Run: withMission(s.missions.addEncounter)},
		{Title: "Add an NPC to the scene…", Run: withMission(s.missions.addNPC)},
		{Title: "Add a check to the scene…", Run: withMission(s.missions.addCheck)},
		{Title: "Add a chase to the scene…", Run: withMission(s.missions.addChase)},
		{Title: "Add treasure to the scene…", Run: withMission(s.missions.addTreasure)},
		{Title: "Add a handout to the scene…", Run: withMission(s.missions.addHandout)},
		{Title: "Add a clue", Key: kit.Ctrl(fyne.KeyL), Run: withMission(s.missions.focusNewClue)},
		{Title: "Print the mission's packet…", Key: kit.Ctrl(fyne.KeyP), Run: withMission(s.missions.print)},
		{Group: "The world", Title: "New NPC", Run: on(npcsTab, s.npcs.new)},
		{Title: "New place", Run: on(placesTab, s.places.new)},
		{Title: "Chart a timeline", Run: on(timelinesTab, s.timelines.new)},
		{Group: "The party", Title: "Add a Hero to the party…", Run: on(overviewTab, s.recruit)},
		{Title: "Spend Credits", Key: kit.Ctrl(fyne.KeyB),
			Run: either(s.run.pickPurchase, func() { s.Show(creditsTab) })},
		{Title: "Transfer Credits…", Key: kit.Ctrl(fyne.KeyT), Run: on(creditsTab, s.purses.transfer)},
		{Title: "Search for treasure…", Run: on(treasureTab, s.editor.searchAnywhere)},
		{Title: "New GRIN or cover identity…", Run: on(identitiesTab, s.identities.new)},
		{Title: "New proxy…", Run: on(proxiesTab, s.proxies.new)},
		{Title: "New vehicle…", Run: on(vehiclesTab, s.vehicles.new)},
		{Title: "New chase…", Run: on(chasesTab, func() { newChase(s.editor) })},
		{Group: "The campaign", Title: "Close the game night…", Key: kit.Ctrl(fyne.KeyG),
			Run: either(s.closeNight, on(overviewTab, s.closeNight))},
		{Title: "New campaign…", Run: on(overviewTab, s.newCampaign)},
		{Title: "Switch campaign…", Run: on(overviewTab, s.switchCampaign)},
		{Title: "Next page of the campaign", Key: kit.Ctrl(fyne.KeyPageDown), Run: turn(1)},
		{Title: "Previous page of the campaign", Key: kit.Ctrl(fyne.KeyPageUp), Run: turn(-1)},
	}, chaseActions(func() *chaseView { return s.chase }), runActions(s.onRun))
}
