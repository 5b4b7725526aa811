package effect

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/skephost/skep/sdk-wasm/abi"
)

var reportsByName = map[string]func([]byte) (Report, error){
	"deployment": parse[Deployment], "cursor": parse[Cursor],
	"opened": parse[Opened], "overtaken": parse[Overtaken], "reconciled": parse[Reconciled],
	"signed": parse[Signed], "outbid": parse[Outbid], "confirmed": parse[Confirmed], "resolved": parse[Resolved],
	"posted": parse[Posted],
}

// ParseReport reads one as it is journaled.
func ParseReport(name string, text []byte) (Report, error) {
	if reportsByName[name] == nil {
		return nil, fmt.Errorf("there is no report named %.40q", name)
	}
	return reportsByName[name](text)
}

func parse[R Report](text []byte) (Report, error) {
	var report R
	err := json.Unmarshal(text, &report)
	return report, err
}

// Assumed is for a replay under other rules, where the recorded nonces no longer fit. It ends an effect as history ended the one of that key.
type Assumed abi.Outcome

func (r Assumed) Apply(b Book) error {
	e, err := Load(b.store(), r.Key)
	if e == nil || e.State != Queued && e.State != Sent || e.Outcome.Attempt != r.Attempt {
		return cmp.Or(err, ErrStale)
	}
	if e.State == Queued {
		if err := b.dequeue(e); err != nil {
			return err
		}
	}
	e.Outcome = abi.Outcome(r)
	return b.end(e)
}
