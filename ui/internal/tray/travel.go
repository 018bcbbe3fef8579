package tray

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"guildhall/core/guild"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

func (t *Tray) travelPage() (fyne.CanvasObject, fyne.Focusable) {
	f, speeds := t.fields(), t.host.Rules().Travel
	turns, minutes, hours := kit.Body(""), kit.Body(""), kit.Body("")
	f.Watch(func() {
		feet := t.state.distance
		if t.state.miles {
			feet *= guild.FeetPerMile
		}
		trip := speeds.Trip(feet)
		turns.Set(fmt.Sprintf("%s walking, %d at full tilt", wording.Count(trip.Turns.Walking, "turn", "turns"),
			trip.Turns.FullTilt))
		minutes.Set(fmt.Sprintf("%s walking, %d at full tilt", wording.Count(trip.Minutes.Walking, "minute", "minutes"),
			trip.Minutes.FullTilt))
		whole := int(math.Ceil(trip.Hours*60 - 1e-9))
		hours.Set(fmt.Sprintf("%d h %02d min", whole/60, whole%60))
	})
	distance := number(f, &t.state.distance, 0, 99999)
	units := map[bool]string{false: "feet", true: "miles"}
	unit := kit.NewSegments([]bool{false, true}, func(miles bool) string { return units[miles] }, t.state.miles,
		func(miles bool) { f.Edit(func(s *state) { s.miles = miles }) }).InLine()
	return kit.Column(
		kit.RuleField("Distance", topic.Movement, kit.Row(kit.Stretch(distance), unit)),
		kit.Field(fmt.Sprintf("Combat: %d or %d ft a turn", speeds.Turn.Walking, speeds.Turn.FullTilt), turns),
		kit.Field(fmt.Sprintf("Tactical: %d or %d ft a minute", speeds.Minute.Walking, speeds.Minute.FullTilt),
			minutes),
		kit.Field(fmt.Sprintf("Strategic: %d miles an hour", speeds.MilesPerHour), hours),
		kit.Caption("Full tilt hurts Sneak and Observation, by as much as you judge right."),
	), distance.Entry
}
