package bestiary

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"guildhall/assets/bestiary"
	"guildhall/core/record"
)

// Band is creatures of one setting that are met together, such as goblins with their king and their wolves.
type Band struct {
	Name    string
	Members []record.ID
}

// Bands lists the bestiary's bands. A creature may be in several. The list is shared, and is only to be read.
func Bands() []Band { return bands() }

var bands = sync.OnceValue(func() (all []Band) {
	var stored []struct {
		Name    string   `json:"name"`
		Members []string `json:"members"`
	}
	if err := json.Unmarshal(bestiary.Bands, &stored); err != nil {
		panic(fmt.Errorf("the built-in bands are unreadable: %w", err))
	}
	for _, s := range stored {
		band := Band{Name: s.Name}
		for _, name := range s.Members {
			named := slices.IndexFunc(entries(), func(e entry) bool { return e.Name == name })
			band.Members = append(band.Members, entries()[named].ID)
		}
		all = append(all, band)
	}
	return all
})
