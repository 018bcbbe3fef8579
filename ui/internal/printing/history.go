package printing

import (
	"encoding/json"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"guildhall/storage/pdf"
)

const (
	historyKey = "print-history"
	// historyLength is how many documents are remembered.
	historyLength = 50
)

// printing is the last time that a document was printed. The players' copy is a document of its own.
type printing struct {
	Document   string      `json:"document"`
	ForPlayers bool        `json:"for_players,omitempty"`
	When       time.Time   `json:"when"`
	Pages      pdf.Printed `json:"pages"`
}

func (p printing) isOfSame(other printing) bool {
	return p.Document == other.Document && p.ForPlayers == other.ForPlayers
}

// history is newest first. If it is damaged, nothing counts as printed.
func history(prefs fyne.Preferences) (all []printing) {
	if json.Unmarshal([]byte(prefs.String(historyKey)), &all) != nil {
		return nil
	}
	return all
}

// lastPrinting has no Pages if there has been none.
func lastPrinting(prefs fyne.Preferences, doc pdf.Document, forPlayers bool) printing {
	none, all := printing{Document: doc.Identity(), ForPlayers: forPlayers}, history(prefs)
	if i := slices.IndexFunc(all, none.isOfSame); i >= 0 {
		return all[i]
	}
	return none
}

func (p printing) remember(prefs fyne.Preferences) error {
	all := slices.Insert(slices.DeleteFunc(history(prefs), p.isOfSame), 0, p)
	text, err := json.Marshal(all[:min(len(all), historyLength)])
	if err == nil {
		prefs.SetString(historyKey, string(text))
	}
	return err
}
