package campaign

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/ui/internal/kit"
)

func printButton(d *editor) *kit.Button {
	return kit.NewButton("Print…", theme.DocumentPrintIcon(), d.PrintGarage)
}

// scoreTile shows a score with the button that buys its next step, unless limit says that there is none.
func scoreTile(label string, score int, meaning, offer string, limit error, buy func()) fyne.CanvasObject {
	button := kit.NewButton(offer, nil, buy)
	if limit != nil {
		button.Text = "At its top"
		button.Disable()
	}
	return kit.NewTile(label, guild.Signed(score), meaning, nil, kit.InsetXY(0, kit.Tight, button))
}

// healthRow is Defense, and HP with the field that damages or repairs.
func (d *editor) healthRow(
	defense, most int, ruined string, get func(*campaign.FullCampaign) int, set func(*campaign.FullCampaign, int),
) fyne.CanvasObject {
	bar := kit.NewBar("HP", kit.Accent)
	d.fields.Watch(func() {
		if hp := get(d.Doc()); hp == 0 {
			bar.SetShare(0, ruined, kit.Bad)
		} else {
			bar.SetShare(float64(hp)/float64(most), fmt.Sprintf("HP %d / %d", hp, most), kit.Accent)
		}
	})
	return kit.Row(kit.Label("Defense"), kit.Word(strconv.Itoa(defense)).Sized(22).Bold(), kit.Stretch(bar),
		d.fields.NumberVia(0, max(most, 0), get, set))
}
