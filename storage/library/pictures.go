package library

import (
	"crypto/sha256"
	"fmt"

	pictures "guildhall/core/picture"
	"guildhall/core/record"
)

// AddPicture implements record.Pictures. The same picture is stored once.
func (l *Library) AddPicture(file []byte) (record.PictureID, error) {
	if _, err := pictures.Decode(file); err != nil {
		return "", err
	}
	return l.AddSoundPicture(file)
}

// AddSoundPicture is AddPicture for a file that has just been decoded, since that takes seconds for a big map.
func (l *Library) AddSoundPicture(file []byte) (record.PictureID, error) {
	id := PictureID(file)
	return id, l.write(func(w *write) error { return w.addPicture(id, file) })
}

func (w *write) addPicture(id record.PictureID, file []byte) error {
	_, err := w.Exec(`INSERT OR IGNORE INTO pictures VALUES (?, ?)`, id, file)
	return err
}

// PictureID is the ID that a picture has once it is stored.
func PictureID(file []byte) record.PictureID {
	sum := sha256.Sum256(file)
	return record.PictureID(fmt.Sprintf("picture-%x", sum[:16]))
}

// Picture implements record.Pictures.
func (l *Library) Picture(id record.PictureID) (file []byte, err error) {
	err = l.reader().QueryRow(`SELECT file FROM pictures WHERE id = ?`, id).Scan(&file)
	return file, l.explain(err)
}
