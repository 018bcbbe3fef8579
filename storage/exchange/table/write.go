package table

import (
	"bytes"
	"encoding/csv"
	"unicode/utf8"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/storage/safefile"
)

// WriteFile saves creatures as a table that reads back the same, apart from pictures.
func WriteFile(r *guild.Ruleset, path string, all []creature.Creature) error {
	file, err := write(r, all)
	if err != nil {
		return err
	}
	return safefile.WriteBytes(path, file)
}

func write(r *guild.Ruleset, all []creature.Creature) ([]byte, error) {
	const mark = "\ufeff"
	file := bytes.NewBufferString(mark)
	w := csv.NewWriter(file)
	var cells row
	for col := range exported {
		cells[col] = col.heading()
	}
	err := w.Write(cells[:exported])
	for i := 0; i < len(all) && err == nil; i++ {
		cells = rowOf(r, &all[i])
		if cells[details], err = writeDetails(r, &all[i], &cells); err != nil {
			break
		}
		for _, col := range []column{name, damage, tags, talents, notes, setting, flavour, tactics} {
			cells[col] = escapeFormula(cells[col])
		}
		err = w.Write(cells[:exported])
	}
	w.Flush()
	// Excel needs the mark to read accents, and scripts are better off without it.
	if plain := file.Bytes()[len(mark):]; utf8.RuneCount(plain) == len(plain) {
		return plain, err
	}
	return file.Bytes(), err
}
