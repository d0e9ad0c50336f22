// <letterworks-game code="…">, for another site's page. A classic script, so that loading it needs no CORS.
{
  const { origin } = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src);
  const EVENTS = ['ready', 'progress', 'end'];
  const FIRST_HEIGHT_PIXELS = 420;

  class LetterworksGame extends HTMLElement {
    static observedAttributes = ['code', 'lang', 'title'];

    #frame = document.createElement('iframe');

    constructor() {
      super();
      this.#frame.allow = 'autoplay';
      Object.assign(this.#frame.style,
        { display: 'block', width: '100%', height: `${FIRST_HEIGHT_PIXELS}px`, border: '0' });
      const shadow = this.attachShadow({ mode: 'open' });
      shadow.append(this.#frame);
      // Safari has these only from 16.4. Without one the frame is still as wide as its place.
      if (!shadow.adoptedStyleSheets) return;
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(':host(:not([hidden])) { display: block; }');
      shadow.adoptedStyleSheets = [sheet];
    }

    connectedCallback() {
      addEventListener('message', this.#hear);
      this.attributeChangedCallback();
    }

    disconnectedCallback() {
      removeEventListener('message', this.#hear);
    }

    attributeChangedCallback() {
      const code = this.getAttribute('code');
      this.#frame.title = this.title || 'Letterworks';
      if (!code || !this.isConnected) return;
      const address = new URL(`/play/${encodeURIComponent(code)}`, origin);
      if (this.lang) address.searchParams.set('lang', this.lang);
      if (this.#frame.src !== address.href) this.#frame.src = address.href;
    }

    #hear = (/** @type {MessageEvent} */ { source, origin: sender, data }) => {
      if (source !== this.#frame.contentWindow || sender !== origin) return;
      if (data.type === 'height') this.#frame.style.height = `${data.detail}px`;
      if (!EVENTS.includes(data.type)) return;
      const options = { detail: data.detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(`letterworks-${data.type}`, options));
    };
  }

  if (!customElements.get('letterworks-game')) customElements.define('letterworks-game', LetterworksGame);
}
