import type { Suggestion } from "../../../platform/command/command.js";
import type { Store } from "../../../platform/store/store.js";
import { ShelfStore } from "../shelf/store.js";
import { DECKS, type Deck } from "./deck.js";

export function loadDeck(store: Store, serverId: string, name: string): Promise<Deck> {
  return new ShelfStore(store, DECKS, serverId).load(name);
}

export function deckSuggestions(store: Store, serverId: string): Promise<Suggestion[]> {
  return new ShelfStore(store, DECKS, serverId).suggestions();
}
