package table

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Encoding names the character set of text that is not Unicode, such as "Windows-1251". The zero value is Western.
type Encoding string

// Western is the encoding that is assumed when none is chosen.
const Western Encoding = "Windows-1252"

var offered = []struct {
	encoding Encoding
	script   string
}{
	{Western, "Western European"}, {"Windows-1250", "Central European"}, {"Windows-1251", "Cyrillic"},
	{"Windows-1253", "Greek"}, {"Windows-1254", "Turkish"}, {"Windows-1255", "Hebrew"}, {"Windows-1256", "Arabic"},
	{"Windows-1257", "Baltic"}, {"Macintosh", "Western European"}, {"Shift_JIS", "Japanese"},
	{"GBK", "Simplified Chinese"}, {"Big5", "Traditional Chinese"}, {"EUC-KR", "Korean"},
}

// Encodings lists the ones to offer in a menu. ParseEncoding knows many more.
func Encodings() []Encoding {
	all := make([]Encoding, len(offered))
	for i, o := range offered {
		all[i] = o.encoding
	}
	return all
}

// Label names the encoding for a menu: "Cyrillic (Windows-1251)".
func (e Encoding) Label() string {
	for _, o := range offered {
		if o.encoding == cmp.Or(e, Western) {
			return fmt.Sprintf("%s (%s)", o.script, o.encoding)
		}
	}
	return string(e)
}

// ParseEncoding checks a typed name, such as cp1251, koi8-r or IBM850. An empty name is the zero Encoding.
func ParseEncoding(name string) (Encoding, error) {
	_, err := Encoding(name).charset()
	return Encoding(name), err
}

func (e Encoding) charset() (encoding.Encoding, error) {
	name := string(cmp.Or(e, Western))
	if charset, err := htmlindex.Get(name); err == nil {
		return charset, nil
	}
	if charset, _ := ianaindex.IANA.Encoding(name); charset != nil {
		return charset, nil
	}
	return nil, fmt.Errorf("there is no encoding called %.40q; try windows-1250, windows-1251 or shift_jis", name)
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// decode reads UTF-8, UTF-16 with its byte-order mark, or else the given encoding, which it then returns.
func decode(file []byte, e Encoding) (text string, assumed Encoding, err error) {
	unmarked := encoding.Nop
	marked := bytes.HasPrefix(file, []byte("\xff\xfe")) || bytes.HasPrefix(file, []byte("\xfe\xff"))
	if !marked && (!utf8.Valid(file) || e != "" && bytes.IndexByte(file, 0) >= 0) {
		file, assumed = bytes.TrimPrefix(file, []byte("\ufeff")), cmp.Or(e, Western)
		if unmarked, err = e.charset(); err != nil {
			return "", "", err
		}
	}
	plain, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), file)
	if err != nil || bytes.IndexByte(plain, 0) >= 0 {
		return "", "", errors.New("it is not plain text; save it as .xlsx, or as CSV in UTF-8")
	}
	return lineEnds.Replace(strings.TrimRight(string(plain), "\x1a")), assumed, nil
}
