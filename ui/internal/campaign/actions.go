package campaign

import (
	"fyne.io/fyne/v2"

	"guildhall/ui/internal/campaign/internal/desk"
	"guildhall/ui/internal/campaign/internal/pursuit"
	"guildhall/ui/internal/kit"
)

// Actions implements kit.Screen.
func (s *Screen) Actions() []kit.Action {
	on := func(page desk.Page, run func()) func() {
		return func() {
			s.Show(page)
			run()
		}
	}
	withMission := func(run func()) func() {
		return on(desk.Missions, func() {
			if s.missions.Selected() != nil {
				run()
			}
		})
	}
	turn := func(by int) func() {
		return func() { s.Show(s.pages[(s.tabs.Selected()+by+len(s.pages))%len(s.pages)].id) }
	}
	return append(kit.Actions{
		{Title: "New mission", Key: kit.Ctrl(fyne.KeyN), Run: on(desk.Missions, s.missions.New)},
		{Title: "Duplicate the mission", Key: kit.Ctrl(fyne.KeyD), Run: withMission(s.missions.Duplicate)},
		{Title: "Add an encounter to the mission…", Key: kit.Ctrl(fyne.KeyE), Run: withMission(s.missions.AddEncounter)},
		{Title: "Add an NPC to the mission…", Run: withMission(s.missions.AddNPC)},
		{Title: "Add a check to the mission…", Run: withMission(s.missions.AddCheck)},
		{Title: "Add a chase to the mission…", Run: withMission(s.missions.AddChase)},
		{Title: "Add treasure to the mission…", Run: withMission(s.missions.AddTreasure)},
		{Title: "Print the mission's packet…", Key: kit.Ctrl(fyne.KeyP), Run: withMission(s.missions.Print)},
		{Title: "Chart a timeline", Run: on(desk.Timelines, s.timelines.New)},
		{Title: "Add a Hero to the party…", Run: on(desk.Overview, s.recruit)},
		{Title: "Spend Credits", Key: kit.Ctrl(fyne.KeyB), Run: func() { s.Show(desk.Credits) }},
		{Title: "Transfer Credits…", Key: kit.Ctrl(fyne.KeyT), Run: on(desk.Credits, s.purses.Transfer)},
		{Title: "Search for treasure…", Run: on(desk.Treasure, s.hoard.Search)},
		{Title: "New GRIN or cover identity…", Run: on(desk.Identities, s.identities.New)},
		{Title: "New proxy…", Run: on(desk.Proxies, s.proxies.New)},
		{Title: "New vehicle…", Run: on(desk.Vehicles, s.vehicles.New)},
		{Title: "New chase…", Run: on(desk.Chases, func() { pursuit.New(s.desk) })},
		{Title: "Close the game night…", Key: kit.Ctrl(fyne.KeyG), Run: on(desk.Overview, s.closeNight)},
		{Title: "New campaign…", Run: on(desk.Overview, s.newCampaign)},
		{Title: "Switch campaign…", Run: on(desk.Overview, s.switchCampaign)},
		{Title: "Next page of the campaign", Key: kit.Ctrl(fyne.KeyPageDown), Run: turn(1)},
		{Title: "Previous page of the campaign", Key: kit.Ctrl(fyne.KeyPageUp), Run: turn(-1)},
	}, pursuit.Actions(func() *pursuit.Play { return s.chase })...)
}
