package library

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // the formats that a picture may have
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/webp" // and the one that the standard library lacks

	"guildhall/core/record"
)

// AddPicture implements record.Pictures. The same picture is stored once.
func (l *Library) AddPicture(file []byte) (record.PictureID, error) {
	if err := checkPicture(file); err != nil {
		return "", err
	}
	if _, _, err := image.Decode(bytes.NewReader(file)); err != nil {
		return "", fmt.Errorf("the picture is damaged: %w", err)
	}
	id := pictureID(file)
	return id, cannotSave(l.write(func(w *write) error { return w.addPicture(id, file) }))
}

func (w *write) addPicture(id record.PictureID, file []byte) error {
	_, err := w.Exec(`INSERT OR IGNORE INTO pictures VALUES (?, ?)`, id, file)
	return err
}

func pictureID(file []byte) record.PictureID {
	sum := sha256.Sum256(file)
	return record.PictureID(fmt.Sprintf("picture-%x", sum[:16]))
}

// checkPicture reads only the header, so that a small file cannot claim gigabytes of pixels.
func checkPicture(file []byte) error {
	if len(file) > record.MaxPictureBytes {
		return fmt.Errorf("a picture can be at most %d MB", record.MaxPictureBytes>>20)
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || size.Width < 1 || size.Height < 1 {
		return errors.New("that is not a PNG, JPEG, GIF or WebP picture")
	}
	if max(size.Width, size.Height) > record.MaxPictureSide {
		return fmt.Errorf("the picture is %d by %d pixels, and the limit is %d a side", size.Width, size.Height, record.MaxPictureSide)
	}
	return nil
}

// Picture implements record.Pictures.
func (l *Library) Picture(id record.PictureID) (file []byte, err error) {
	err = l.reader().QueryRow(`SELECT file FROM pictures WHERE id = ?`, id).Scan(&file)
	return file, l.explain(err)
}
