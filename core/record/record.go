// Package record says what every stored thing has in common, without saying how it is stored.
package record

import "errors"

// ID names a document for good. Documents link to each other by ID, and a link outlives its target's
// stay in the trash, so readers must allow for a missing target.
type ID string

// Kind is the stored name of a document's type, in lower case: "hero", "creature".
type Kind string

// PictureID names a picture by its content. The empty ID is no picture.
type PictureID string

// Header is embedded in every document. A document with no ID gets one when it is first saved.
type Header struct {
	ID ID `json:"id,omitempty"`
	// Revision is the stored version that this copy was read at. Saving a stale copy fails with ErrConflict.
	Revision int64 `json:"-"`
}

// Head implements Document.
func (h *Header) Head() *Header { return h }

// Document is a pointer to a struct that embeds Header and round-trips through JSON.
type Document interface {
	Head() *Header
	Kind() Kind
	// Title is the name shown in lists, search results and the trash.
	Title() string
}

// Of ties a document's struct type to its pointer type in generic code.
type Of[T any] interface {
	*T
	Document
}

// Entry is a document without its body: enough to list it or go to it.
type Entry struct {
	ID    ID
	Kind  Kind
	Title string
}

// Shelf holds the documents of one kind. Every write is durable and all-or-nothing.
type Shelf[T any] interface {
	// All returns the readable documents in the order of their titles.
	All() ([]T, error)
	Get(id ID) (T, error)
	// Put saves documents and updates their headers.
	Put(docs ...*T) error
	// Replace is Put, but the versions that it replaces go to the trash.
	Replace(docs ...*T) error
	// Delete moves documents to the trash, and Restore brings them back.
	Delete(ids ...ID) error
	Restore(ids ...ID) error
	// Stamp changes whenever a document of this kind does, in any process, so a screen can skip a reload.
	Stamp() (int64, error)
}

// Limits on a picture: room for a battle map of 100 squares at 120 pixels each.
const (
	MaxPictureBytes = 50 << 20
	MaxPictureSide  = 12000
)

// Pictures holds portraits and maps.
type Pictures interface {
	// AddPicture checks and stores the bytes of a PNG, JPEG, GIF or WebP file.
	AddPicture(file []byte) (PictureID, error)
	Picture(id PictureID) ([]byte, error)
}

// Errors that a caller can act on.
var (
	ErrNotFound = errors.New("it is not in the library")
	ErrConflict = errors.New("it was changed elsewhere since it was opened here")
)
