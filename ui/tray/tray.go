// Package tray is the dice tray, which slides over any screen.
package tray

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/ui/kit"
)

// Tray rolls dice and keeps a log of them until the app closes.
type Tray struct {
	host   *kit.Host
	party  func() []guild.StatBlock
	roller dice.Roller
	rolls  []kit.LogEntry

	layer *fyne.Container
	log   *kit.Log
}

// New makes a closed tray. party gives the Heroes for a whole-party check.
func New(host *kit.Host, party func() []guild.StatBlock) *Tray {
	roller := dice.NewRand(host.Seed())
	return &Tray{host: host, party: party, roller: &roller, layer: container.NewBorder(nil, nil, nil, nil)}
}

// Layer is the tray's place over the screen. It is empty while the tray is closed.
func (t *Tray) Layer() fyne.CanvasObject { return t.layer }

// Shown reports whether the tray is open.
func (t *Tray) Shown() bool { return len(t.layer.Objects) > 0 }

// Toggle opens or closes the tray.
func (t *Tray) Toggle() {
	if t.Shown() {
		kit.Replace(t.layer)
		return
	}
	t.log = kit.NewLog()
	kit.Replace(t.layer, container.NewBorder(nil, nil, nil, kit.AtLeast(320, 0, kit.Panel(kit.Paper,
		container.NewBorder(kit.NewButton("Close", theme.CancelIcon(), t.Toggle), nil, nil, nil, t.log)))))
}

// RollCheck rolls d20 + bonus.
func (t *Tray) RollCheck(label string, bonus guild.Sum) {
	t.RollDice(label, dice.D(1, 20).Plus(bonus.Total()))
}

// RollDice rolls an expression.
func (t *Tray) RollDice(label string, expr dice.Expr) {
	if !t.Shown() {
		t.Toggle()
	}
	rolled := expr.Roll(t.roller)
	t.rolls = append(t.rolls, kit.LogEntry{Text: fmt.Sprintf("%s: %d", label, rolled.Total), Detail: rolled.String()})
	t.log.Set(len(t.rolls), func(i int) []kit.LogEntry { return t.rolls[i : i+1] })
}
