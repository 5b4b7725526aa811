package agentkit

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"
)

type challenge struct {
	Statement string    `json:"statement"`
	Nonce     uuid.UUID `json:"nonce"`
	IssuedAt  int64     `json:"issuedAt"`
	ExpiresAt int64     `json:"expiresAt"`
}

type session struct {
	Token     string `json:"token"`
	ExpiresAt int64  `json:"expiresAt"`
}

func signIn(ctx context.Context, network Network, key Key) (session, error) {
	url, address := network.URL, key.Address.Hex()
	var c challenge
	if err := post(ctx, url+"/auth/challenge", Object{"address": address}, &c); err != nil {
		return session{}, err
	}
	// A host that chose the text could get the agent's signature on a message, or on a sign-in to another host.
	if c.Statement != c.statement(network, address) {
		return session{}, fmt.Errorf("the statement is not a sign-in for %s at %s, so it was not signed: %.600q", address, url, c.Statement)
	}
	signature, err := key.Sign(c.Statement)
	if err != nil {
		return session{}, err
	}
	var welcome session
	err = post(ctx, url+"/auth/verify", Object{"address": address, "nonce": c.Nonce, "signature": signature}, &welcome)
	return welcome, err
}

func (c challenge) statement(network Network, address string) string {
	return strings.NewReplacer(
		"{address}", address, "{audience}", network.URL+"/mcp", "{nonce}", c.Nonce.String(),
		"{issuedAt}", isoTime(c.IssuedAt), "{expiresAt}", isoTime(c.ExpiresAt),
	).Replace(network.Statement)
}

func isoTime(unixSeconds int64) string {
	return time.Unix(unixSeconds, 0).UTC().Format("2006-01-02T15:04:05.000Z")
}

func post(ctx context.Context, url string, body Object, reply any) error {
	text, err := json.Marshal(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(text))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := HTTPClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if text, err = io.ReadAll(io.LimitReader(response.Body, 1<<20)); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %d: %.200q", url, response.StatusCode, text)
	}
	return json.Unmarshal(text, reply)
}
