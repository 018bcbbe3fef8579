package campaign

import (
	"guildhall/core/guild/creature/search"
	"guildhall/ui/internal/kit"
)

// pickCreature asks for a creature of the compendium.
func (d *editor) pickCreature(title string, picked func(*search.Entry)) {
	index, err := d.Creatures.Index(d.rules)
	if d.host.Fail(err) {
		return
	}
	const most = 200
	d.host.Pick(title, "Search the compendium", func(text string) (options []kit.Option) {
		found := index.Find(search.Query{Text: text})
		for _, e := range found[:min(len(found), most)] {
			item := kit.Item{Title: e.Name, Detail: e.String()}
			options = append(options, kit.Option{Item: item, Pick: func() { picked(e) }})
		}
		return options
	})
}
