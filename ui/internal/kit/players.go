package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/players"
)

// The keys of the players' screen, which work everywhere.
var (
	PlayersKey = Bare(fyne.KeyF5)
	ShowKey    = Bare(fyne.KeyF6)
	FreezeKey  = Bare(fyne.KeyF7)
)

// PlayersScreen is the second window, as the screens feed it.
type PlayersScreen interface {
	// Open does nothing if it is open.
	Open()
	// Follow has it ask the showing screen what is in play, if that is a Referee. It costs nothing while closed.
	Follow()
	// Show puts a page on it, opening it if need be, or puts the page away if it is there. Of several, the GM
	// picks one.
	Show(pages ...players.Page)
	// Offer puts a page on it until withdraw is called. Unless it is open and live, it does nothing and returns nil.
	Offer(page players.Page) (withdraw func())
	// Freeze goes from live to frozen, to blank, and back.
	Freeze()
}

// Referee is a Screen on which play happens.
type Referee interface {
	// InPlay is the scene, fight, chase or scenario before the GM, or nil. Call Players.Follow when it changes.
	InPlay() players.View
}

// Presenter is a Screen that answers the ShowKey, by giving what is selected to Players.Show.
type Presenter interface{ ShowSelected() }

// ShowButton shows the players a page.
func (h *Host) ShowButton(page players.Page) *Button {
	return NewButton("Show", theme.ComputerIcon(), func() { h.Players.Show(page) }).Quiet()
}

// OfferToShow gives a dialog that has yet to open a button and the ShowKey, for a page.
func (h *Host) OfferToShow(d *Dialog, page players.Page) {
	show := func() { h.Players.Show(page) }
	d.Extra = append(d.Extra, NewButton("Show the players ("+ShowKey.String()+")", theme.ComputerIcon(), show))
	d.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == ShowKey.Name {
			show()
		}
		return key.Name == ShowKey.Name
	}
}

// noPlayers serves a window that has no library to show.
type noPlayers struct{}

func (noPlayers) Open()                     {}
func (noPlayers) Follow()                   {}
func (noPlayers) Show(...players.Page)      {}
func (noPlayers) Offer(players.Page) func() { return nil }
func (noPlayers) Freeze()                   {}
