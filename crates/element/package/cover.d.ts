export declare const GAME_SLOT = "game";
export interface CoverContent {
    picture?: string | null;
    error?: string;
    button?: string;
    /** Whether the button only says what is going on. It stays, so that it keeps the focus. */
    isBusy?: boolean;
}
export declare class Cover {
    #private;
    constructor(host: HTMLElement, onPress: (isByMouse: boolean) => void);
    get hasFocus(): boolean;
    focus(): void;
    show({ picture, error, button, isBusy }: CoverContent): void;
    hide(): void;
}
