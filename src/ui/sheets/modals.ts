import $ from 'jquery';

export const openModals = (): JQuery => $('.sheet.modal[open]');
