package library

import (
	"encoding/json"
	"regexp"
	"slices"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/record"
	"guildhall/storage/exchange/archive"
)

// A link is any JSON string that is another document's ID, so no kind has to list its own.
var (
	linkPattern    = regexp.MustCompile(`"[\w-]{6,80}"`)
	picturePattern = regexp.MustCompile(`picture-[0-9a-f]{32}`)
)

func linkTarget(quoted []byte) record.ID { return record.ID(quoted[1 : len(quoted)-1]) }

// reachable follows links from the roots. It enters no other campaign, which would bring all of that one along.
func reachable(all []archive.Document, roots []record.ID) []archive.Document {
	byID := make(map[record.ID]*archive.Document, len(all))
	for i := range all {
		byID[all[i].ID] = &all[i]
	}
	reached := map[record.ID]bool{}
	var visit func(id record.ID, isRoot bool)
	visit = func(id record.ID, isRoot bool) {
		d := byID[id]
		if d == nil || reached[id] || !isRoot && d.Kind == new(campaign.Campaign).Kind() {
			return
		}
		reached[id] = true
		for _, quoted := range linkPattern.FindAll(d.Body, -1) {
			visit(linkTarget(quoted), false)
		}
	}
	for _, id := range roots {
		visit(id, true)
	}
	// A campaign does not list its fights: each names its campaign.
	for _, d := range all {
		var fight struct{ Campaign record.ID }
		if d.Kind == combat.Kind && json.Unmarshal(d.Body, &fight) == nil && slices.Contains(roots, fight.Campaign) {
			visit(d.ID, false)
		}
	}
	return slices.DeleteFunc(all, func(d archive.Document) bool { return !reached[d.ID] })
}

func relink(body []byte, replacements map[record.ID]record.ID) []byte {
	if len(replacements) == 0 {
		return body
	}
	return linkPattern.ReplaceAllFunc(body, func(quoted []byte) []byte {
		if other, ok := replacements[linkTarget(quoted)]; ok {
			quoted, _ = json.Marshal(other)
		}
		return quoted
	})
}
